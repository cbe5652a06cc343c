import { type HostCalls, LIMITS, Refusal } from "@firefly/api";
import { type Agent, ClientError, isFinal } from "@firefly/client";

/** HTTP statuses for which a retry would always fail again. */
const NON_RETRYABLE_STATUSES = [400, 422];
const PROXY_LIMIT_MESSAGE = `A proxy in front of the service refused a report as too large. Configure it to accept bodies of ${LIMITS.hostBodyBytes / 2 ** 20} MiB.`;

export function createFencedRefusal(): Refusal {
  return new Refusal("STALE_FENCE", "The service has ended this attempt.");
}

export interface LinkEvents {
  /** Called with the cause when the service becomes unreachable, and with undefined when it is reachable again. */
  onOutage(cause: string | undefined): void;
  /** Called on an error that requires user action. */
  onFinal(error: Error): void;
}

/**
 * Makes the signed calls of the host protocol, and converts each failure to the refusal that a local host would get.
 */
export class HostLink {
  private isDown = false;

  constructor(
    private readonly agent: Agent,
    private readonly events: LinkEvents,
  ) {}

  async call<Name extends keyof HostCalls>(
    name: Name,
    body: HostCalls[Name][0],
    signal?: AbortSignal,
  ): Promise<unknown> {
    const waitSeconds = "waitSeconds" in body ? body.waitSeconds : undefined;
    // A claim's response can contain a full result that this host reported earlier.
    const call = { body, waitSeconds, signal, retries: 0, maxResponseChars: LIMITS.hostBodyBytes };
    try {
      const response = await this.agent.call(`POST host/${name}`, call);
      this.setOutage(undefined);
      return response;
    } catch (error) {
      throw this.toRefusal(error as Error, signal);
    }
  }

  private toRefusal(error: Error, signal: AbortSignal | undefined): Refusal {
    if (signal?.aborted) return new Refusal("UNAVAILABLE", "The call was aborted.");
    if (isFinal(error)) {
      this.events.onFinal(error);
      return new Refusal("STALE_FENCE", error.message);
    }
    if (error instanceof ClientError && error.status === 413)
      return new Refusal("TOO_LARGE", error.code === "HTTP_413" ? PROXY_LIMIT_MESSAGE : error.message);
    if (
      error instanceof ClientError &&
      (error.code === "INTERNAL" || NON_RETRYABLE_STATUSES.includes(error.status ?? 0))
    )
      return new Refusal("INVALID_REQUEST", `The service refused a report: ${error.message}`);
    this.setOutage(error.message);
    return new Refusal("UNAVAILABLE", error.message);
  }

  private setOutage(outage: string | undefined): void {
    if (this.isDown !== (outage !== undefined)) this.events.onOutage(outage);
    this.isDown = outage !== undefined;
  }
}
