import { LIMITS } from "@firefly/api";
import { HOST_BODIES, HOST_CALLS, type HostBody, type HostCallName } from "../host-calls";
import { createDisconnectController } from "../http/disconnect-controller";
import type { Services } from "../services";
import { parseBody } from "./signed-request";
import type { WireRouter } from "./wire-router";

/** The host protocol, for the jobs that are addressed to an agent. */
export function addHostRoutes(router: WireRouter, { agentApi, devices, queue }: Services): void {
  function addHostCallRoute<Name extends HostCallName>(name: Name): void {
    router.add(
      `POST host/${name}`,
      async (request, context) => {
        const callController = createDisconnectController(context);
        const host = await agentApi.runInSession(
          { ...request, isHostCall: true },
          async ({ agent, credential }) => devices.admit(agent, credential, callController),
        );
        return HOST_CALLS[name](
          { queue, host, signal: callController.signal },
          parseBody(request, HOST_BODIES[name]) as HostBody<Name>,
        );
      },
      LIMITS.hostBodyBytes,
    );
  }
  for (const name of ["claim", "renew", "observe", "finish"] as const) addHostCallRoute(name);
}
