import {
  CHANNEL,
  ChatFinishCall,
  ChatObserveCall,
  ClaimCall,
  Claimed,
  Directives,
  type HostCalls,
  HostList,
  RenewCall,
  validate,
} from "@firefly/api";
import type { Caller } from "@firefly/auth";
import type { HostOptions } from "@firefly/core";
import { z } from "zod";
import { HOST_CALLS, type HostBody, type HostCallName } from "../host-calls";
import { runLongPoll } from "../http/revocation";
import type { Router } from "../http/router";
import type { Services } from "../services";

const HostId = z.object({ id: z.uuid("must be a UUID that the host chose") });

/** The host id is prefixed with the id of `caller`, so that no token can present another token's fence. */
function buildChatHostOptions(caller: Caller, id: string, leaseMs: number): HostOptions {
  const { id: callerId = "owner", name = "owner", dirs } = caller.kind === "owner" ? {} : caller.token;
  const consoleOverrides =
    caller.kind === "owner" && caller.isConsole && ({ name: "console", kind: "console" } as const);
  return {
    id: `${callerId}/${validate(HostId, { id }).id}`,
    name,
    dirs,
    on: CHANNEL,
    isInteractive: true,
    leaseMs,
    ...consoleOverrides,
  };
}

export function addHostRoutes(router: Router, services: Services): void {
  const { queue, chatLeaseMs } = services;
  router.add(
    {
      method: "get",
      path: "/hosts",
      access: "owner",
      summary: "List the hosts that are processing the queue",
      response: HostList,
    },
    async () => ({ hosts: (await queue.status()).hosts }),
  );

  function addHostCallRoute<Name extends HostCallName>(
    name: Name,
    summary: string,
    body: z.ZodType<HostBody<Name>>,
    response: z.ZodType<HostCalls[Name][1]>,
  ): void {
    router.add(
      { method: "post", path: `/hosts/{id}/${name}`, access: "channel", summary, body, response },
      (call) => {
        const host = buildChatHostOptions(call.caller, call.id, chatLeaseMs);
        const callHost = (signal: AbortSignal) => HOST_CALLS[name]({ queue, host, signal }, call.body);
        const isLongPoll = "waitSeconds" in call.body && Boolean(call.body.waitSeconds);
        return isLongPoll
          ? runLongPoll(call.request, services, callHost)
          : callHost(call.request.getDisconnectSignal());
      },
    );
  }
  addHostCallRoute("claim", "Claim a channel job", ClaimCall, Claimed);
  addHostCallRoute("renew", "Renew a lease", RenewCall, Directives);
  addHostCallRoute("observe", "Report on a claimed job", ChatObserveCall, Directives);
  addHostCallRoute("finish", "End a claimed job's attempt", ChatFinishCall, Directives);
}
