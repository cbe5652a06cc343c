import {
  formatErrorWithCommands,
  getErrorMessage,
  isLoopback,
  isRefusal,
  type ServiceStatus,
  serializeRefusal,
} from "@firefly/api";
import { assertNoInterruptedRestore } from "@firefly/backup";
import type { Service } from "@firefly/service/service";
import { type ServiceOptions, startService } from "@firefly/service/service";
import { STOP_SIGNALS } from "@firefly/service/signals";
import { findService } from "../connect/find-service";
import { printSignInLink } from "../connect/sign-in";
import type { StartReport } from "../connect/start-managed-service";
import type { Output } from "../terminal/output";

/** Runs the service in this process until it is stopped. */
export async function serve(options: ServiceOptions, output: Output): Promise<void> {
  const service = await startUntilSignalled(options);
  const status = service.getStatus();
  output.printResult(
    status,
    () => `Firefly is listening on ${status.url}\nIts data is in ${options.dataDir.path}`,
  );
  output.printNote(formatStartupAdvice(status, options.host));
  await sendStartReport({ ready: true });
  // Prints a sign-in link only on a terminal, so that no link is written to a log.
  const runningService = process.stdout.isTTY && !output.isJson && (await findService(options.dataDir));
  if (runningService)
    await printSignInLink(output, runningService.client, {
      dataDir: options.dataDir,
      shouldOpenBrowser: false,
    }).catch((error) => output.printError(formatErrorWithCommands(error)));
  await service.stopped;
}

export function startUntilSignalled(options: ServiceOptions): Promise<Service> {
  const starting = Promise.try(() => {
    assertNoInterruptedRestore(options.dataDir);
    return startService(options);
  });
  for (const signal of STOP_SIGNALS)
    process.on(signal, () =>
      starting.then(
        ({ stop }) => stop({}),
        () => {},
      ),
    );

  return starting.catch(async (error) => {
    await sendStartReport(
      isRefusal(error) ? serializeRefusal(error) : { code: "INTERNAL", message: getErrorMessage(error) },
    );
    throw error;
  });
}

function formatStartupAdvice({ profiles }: ServiceStatus, host: string): string {
  const readyProfiles = profiles.filter(({ problem }) => !problem).map(({ name }) => name);
  const lines = profiles.flatMap(({ name, problem }) => (problem ? `Profile ${name}: ${problem}` : []));
  if (!isLoopback(host))
    lines.push(`Other machines can reach ${host}, over plain HTTP. Put TLS in front of it.`);
  const next = `Ready for jobs on ${readyProfiles.join(", ")}. In a repository, try: firefly run "fix the failing test"`;
  return [
    ...lines,
    readyProfiles.length > 0 ? next : "No coding CLI is installed yet. Jobs can run as soon as one is.",
  ].join("\n");
}

/** Sends `report` over the IPC channel, on which the command that started this service is waiting. */
function sendStartReport(report: StartReport): Promise<void> {
  return new Promise((resolve) => {
    if (!process.send || !process.connected) return resolve();
    process.send(report, () => {
      if (process.connected) process.disconnect?.();
      resolve();
    });
  });
}
