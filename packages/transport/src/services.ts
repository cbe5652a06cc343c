import type { Agents, Devices, Residents } from "@firefly/agents";
import type { Cleaned, CleanRequest, McpExchange, ServiceStatus, StopRequest, Transport } from "@firefly/api";
import type { Tokens } from "@firefly/auth";
import type { Queue } from "@firefly/core";
import type { Clock } from "@firefly/core/internal";
import type { TargetResolver } from "@firefly/placement";
import type { AgentApi, RelayLimits } from "@firefly/relay";
import type { DiffReader } from "@firefly/review";
import type { Store } from "@firefly/store";

export interface RelaySettings extends RelayLimits {
  transports: Transport[];
  /** The maximum number of unauthenticated WebSockets. */
  pendingSockets: number;
}

/** The dependencies of the route handlers. */
export interface Services {
  store: Pick<Store, "checkHealth" | "afterCommit">;
  queue: Queue;
  tokens: Tokens;
  targetResolver: TargetResolver;
  devices: Devices;
  residents: Residents;
  chatLeaseMs: number;
  /** The directory of the console's built files. */
  consoleDir: string;
  handleMcpRequest(exchange: McpExchange): Promise<Response>;
  diffs: DiffReader;
  cleanWorktrees(request: CleanRequest): Promise<Cleaned>;
  clock: Clock;
  agents: Agents;
  agentApi: AgentApi;
  relay: RelaySettings;
  service: {
    version: string;
    instanceId: string;
    publicOrigin: string | undefined;
    getStatus(): ServiceStatus;
    /** Begins a graceful shutdown. */
    stop(request: StopRequest): void;
  };
  /** Called with each internal error. A `Refusal` is not reported here. */
  onError(error: unknown, requestId: string): void;
}
