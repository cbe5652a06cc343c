import { EventEmitter, once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { Firefly, Run } from "../harness/firefly";
import { type HttpCall, requestJson } from "../harness/http";
import { listGuards, signalAll } from "../harness/processes";

export interface JsonResponse<Body> {
  status: number | undefined;
  body: Body;
}

/** The service that is killed repeatedly, with an HTTP client that retries across the kills. */
export class ServiceUnderTest {
  lostResponseCount = 0;
  private service: Run | undefined;
  private readonly startEmitter = new EventEmitter();

  constructor(private readonly firefly: Firefly) {}

  async start(): Promise<void> {
    this.service = (await this.firefly.serve()).service;
    this.startEmitter.emit("start");
  }

  async killWhileStarting(afterMs: number): Promise<void> {
    const service = this.firefly.run(["serve"]);
    await sleep(afterMs);
    await killService(service, false);
  }

  async kill(withGuard: boolean): Promise<void> {
    const { service } = this;
    this.service = undefined;
    if (service) await killService(service, withGuard);
  }

  /** Repeats the request until it gets a response, as a client must when it cannot know whether its request arrived. */
  async call<Body>(method: string, path: string, call?: HttpCall): Promise<JsonResponse<Body>> {
    for (;;) {
      // Waits for the next start, since another process may now own the killed service's port.
      if (!this.service) await once(this.startEmitter, "start");
      const serviceAtCall = this.service;
      try {
        return (await requestJson(this.firefly, `${method} /v1/bridge${path}`, call)) as JsonResponse<Body>;
      } catch (error) {
        if (this.service === serviceAtCall) throw error;
        this.lostResponseCount += 1;
      }
    }
  }
}

async function killService(service: Run, withGuard: boolean): Promise<void> {
  if (withGuard && service.pid) {
    // SIGSTOP comes first, so that the service cannot replace its guard between the two kills.
    service.kill("SIGSTOP");
    signalAll(listGuards(service.pid), "SIGKILL");
  }
  service.kill("SIGKILL");
  const { signal, stderr } = await service;
  if (signal !== "SIGKILL") throw new Error(`The service ended before it was killed: ${stderr}`);
}
