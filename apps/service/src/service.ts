import { randomUUID } from "node:crypto";
import { readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { Agents, Devices, findDeviceUnavailability, Residents } from "@firefly/agents";
import { parseDuration, type ServiceStatus, type StopRequest, toIsoTime } from "@firefly/api";
import { Tokens } from "@firefly/auth";
import { openQueue } from "@firefly/core";
import { createClock } from "@firefly/core/internal";
import { Notifier } from "@firefly/notifications";
import { TargetResolver } from "@firefly/placement";
import { AgentApi } from "@firefly/relay";
import { cleanUp, DiffReader } from "@firefly/review";
import { inhibitSleep, startRunner } from "@firefly/runner";
import { openStore } from "@firefly/store";
import { adjustDiskReserve, terminateOrphans } from "@firefly/system";
import { HttpServer } from "@firefly/transport";
import { Workspaces } from "@firefly/workspace";
import { LiveConfig } from "./config";
import type { DataDir } from "./data-dir";
import { lockDataDir, publishAddress, removeAddress, resolveWorkspaceDir } from "./data-dir-state";
import { logEvents, openLog } from "./log";
import { loadLoginBaseline } from "./login-baseline";
import { explainDuplicateMachineName, getDataDirIdentity, loadMachineName } from "./machine";
import { buildSelfCommand } from "./self-command";
import { recordServiceProcess } from "./service-process";
import { stopWhenIdle } from "./stop-when-idle";
import { VERSION } from "./version";

export interface ServiceOptions {
  dataDir: DataDir;
  host: string;
  port?: number;
  /** The service was started on demand by a command, and exits when idle. */
  managed: boolean;
  isDemo?: boolean;
}

export interface Service {
  getStatus(): ServiceStatus;
  stop(request: StopRequest): void;
  /** Resolves once the service has stopped, for any reason, and released the data directory. */
  stopped: Promise<void>;
}

export async function startService(options: ServiceOptions): Promise<Service> {
  const { promise: stopRequested, resolve: stop } = Promise.withResolvers<StopRequest>();
  const stack = new AsyncDisposableStack();
  const stopComponents = () => stack.disposeAsync().catch((error) => Promise.reject(getFirstError(error)));
  try {
    const getStatus = await startComponents(options, stack, { stop, stopRequested });
    return { getStatus, stop, stopped: stopRequested.then(stopComponents) };
  } catch (error) {
    stop({});
    await stopComponents();
    throw error;
  }
}

/** Unwraps the `SuppressedError` that a stack throws if several of its disposers fail. */
function getFirstError(error: unknown): unknown {
  return error instanceof SuppressedError ? getFirstError(error.suppressed) : error;
}

/** Starts the components in order. Disposing `stack` stops them in reverse order, so the lock is released last. */
async function startComponents(
  options: ServiceOptions,
  stack: AsyncDisposableStack,
  { stop, stopRequested }: { stop: Service["stop"]; stopRequested: Promise<StopRequest> },
): Promise<Service["getStatus"]> {
  const { dataDir, host, port, managed, isDemo = false } = options;
  const config = new LiveConfig(dataDir.config);
  const { database, concurrency, publicOrigin, idleTimeout, quotaGate, transports, relayLimits, leases } =
    config.current;
  const getProfiles = () => config.current;
  const workspaceDir = resolveWorkspaceDir(dataDir, config.current.workspaceDir);

  stack.defer(lockDataDir(dataDir).release);
  adjustDiskReserve(dataDir.reserve);
  removeAddress(dataDir);
  stack.defer(await recordServiceProcess(dataDir));
  const server = await HttpServer.bind({ host, publicOrigin }, port ?? config.current.port);
  stack.defer(() => server.close());

  const machine = database && loadMachineName(dataDir);
  const store = await openStore(database ?? dataDir.database);
  stack.defer(() => store.close());
  const clock = createClock(store);
  const { log, close: closeLog } = openLog(dataDir.log);
  stack.defer(closeLog);
  logEvents(store, log);
  const realDataDir = realpathSync(dataDir.path);
  const loginBaseline = loadLoginBaseline(dataDir);
  const targetResolver = new TargetResolver({
    store,
    getProfiles,
    workspaceDir,
    dataDir: realDataDir,
    machine,
    loginBaseline,
  });
  // Created before the queue opens, so that they receive the events for jobs that a crash interrupted.
  const notifier = new Notifier(store, clock, {
    getTargets: () => config.current.notify,
    onFailure: (host, reason) => log.warn({ host, why: reason }, "webhook failed"),
  });
  const residents = new Residents(store, clock, targetResolver);
  stack.defer(() => residents.close());
  const queue = await openQueue({
    database: store,
    clock,
    quotaGate,
    endProcesses: terminateOrphans,
    findDeviceUnavailability,
    createToolsToken: (ticket) => tokens.issueAttemptToken(ticket),
    instance: {
      machine,
      home: getDataDirIdentity(dataDir),
      leaseMs: parseDuration(leases.instance) ?? undefined,
    },
  }).catch((error) => Promise.reject(explainDuplicateMachineName(error, dataDir)));
  stack.defer(() => queue.close());
  stack.defer(() => notifier.close());
  // Opened only after the queue has rejected a duplicate machine name, since a duplicate's new token would count as a
  // rotation.
  const tokens = await Tokens.open(store, clock, { path: dataDir.ownerToken, machine }, () =>
    targetResolver.getChatGrant(config.current.mcp),
  );
  const onError = (err: unknown, requestId?: string) => log.error({ err, requestId }, "fault");
  const resumePendingWork = () => Promise.all([notifier.resume(), residents.resume()]);
  await resumePendingWork();
  queue.onPeerLoss(() => resumePendingWork().catch(onError));

  const workspaces = new Workspaces(workspaceDir, machine);
  const clientSource = readFileSync(join(import.meta.dirname, "firefly-client.mjs"), "utf8");
  const agents = new Agents(store, clock, { origin: publicOrigin ?? server.url, clientSource });
  const agentApi = await AgentApi.open(store, clock, relayLimits);
  stack.defer(() => agentApi.close());
  const address = { url: server.url, pid: process.pid, instanceId: randomUUID() };
  const serviceInfo = {
    version: VERSION,
    ...address,
    machine: machine ?? null,
    managed,
    isDemo,
    listen: { host, port },
    startedAt: toIsoTime(clock.now()),
    concurrency,
  };
  const getStatus = () => ({
    ...serviceInfo,
    configError: config.error,
    awaitingRestart: config.awaitingRestart,
    profiles: targetResolver.profiles.describe(),
  });
  let mcp: typeof import("@firefly/mcp/http") | undefined;
  server.serve({
    store,
    queue,
    tokens,
    targetResolver,
    residents,
    diffs: new DiffReader(workspaces),
    cleanWorktrees(request) {
      adjustDiskReserve(dataDir.reserve);
      return cleanUp({ jobs: queue, db: store.read, workspaces }, request).finally(() =>
        adjustDiskReserve(dataDir.reserve),
      );
    },
    clock,
    agents,
    agentApi,
    devices: new Devices(store, clock, parseDuration(leases.device) ?? 0),
    chatLeaseMs: parseDuration(leases.chat) ?? 0,
    async handleMcpRequest(exchange) {
      mcp ??= await import("@firefly/mcp/http");
      return mcp.handleHttpRequest(exchange, VERSION);
    },
    relay: { transports, ...relayLimits },
    onError,
    consoleDir: join(import.meta.dirname, "console"),
    service: { ...serviceInfo, publicOrigin, getStatus, stop },
  });

  // Before any job starts, since this is the last step that can fail.
  publishAddress(dataDir, address);

  const localHost = queue.connect({
    id: machine ?? "local",
    getTransferTarget: (profile) => targetResolver.profiles.findTransferTarget(profile),
  });
  const runner = startRunner(localHost, {
    getProfiles,
    concurrency,
    clock,
    reaperCommand: buildSelfCommand("reap"),
    mcpUrl: `${server.url}/mcp`,
    workspaces,
    secretDirs: [realDataDir],
    onError,
  });
  stack.defer(async () => runner.stop({ restarting: (await stopRequested).restart }));

  const components = { server, store, queue, agents, notifier, residents, clock };
  stack.defer(inhibitSleep(components));
  if (managed) stack.defer(stopWhenIdle(components, parseDuration(idleTimeout) ?? 0, () => stop({})));

  log.info(serviceInfo, "started");
  stack.defer(() => {
    log.info("stopping");
    removeAddress(dataDir);
  });
  return getStatus;
}
