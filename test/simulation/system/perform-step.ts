import { isRefusal } from "@firefly/api";
import { getAgentById } from "@firefly/relay";
import { type Command, handleCommand, type Step } from "../history";
import { createJobHandlers, type HostConnection } from "./job-calls";
import { createRelayHandlers, isRelayCommand, loadCredential } from "./relay-calls";
import { runInOneCommit } from "./run-in-one-commit";
import type { System } from "./system";

/**
 * Authenticates the host of `command`. As over HTTP, a device's call is authenticated in one commit and takes effect in
 * a later commit.
 */
async function connectHost(system: System, command: Command): Promise<HostConnection> {
  if (!("host" in command) || command.host === "local") return { host: system.localHost };
  const { store, devices, queue } = system.service;
  const callController = new AbortController();
  const options = await store.write(async (tx) => {
    const credential = await loadCredential(system, tx, command.host);
    return devices.admit(await getAgentById(tx, credential.agentId), credential, callController);
  });
  return { host: queue.connect(options), signal: callController.signal };
}

function formatResult(callController: Promise<unknown>): Promise<string> {
  return callController.then(
    (result) => (typeof result === "string" ? result : "ok"),
    (error) => (isRefusal(error) ? error.code : String(error?.stack ?? error)),
  );
}

/** Runs the commands of `step`, and returns the result of each command. */
export async function performStep(system: System, step: Step): Promise<string[]> {
  const results: string[] = [];
  const claims: (() => Promise<void>)[] = [];
  const otherCalls: typeof claims = [];
  for (const [index, command] of step.entries()) {
    const pendingConnection = connectHost(system, command);
    results[index] = await formatResult(pendingConnection);
    if (results[index] !== "ok") continue;
    const connection = await pendingConnection;
    (command.do === "claim" ? claims : otherCalls).push(async () => {
      results[index] = await formatResult(
        isRelayCommand(command)
          ? handleCommand(createRelayHandlers(system), command)
          : handleCommand(createJobHandlers(system, connection), command),
      );
    });
  }

  let pendingClaims: Promise<void>[] = [];
  if (step.length === 1) await (claims[0] ?? otherCalls[0])?.();
  else
    await runInOneCommit(
      system.service.store,
      otherCalls,
      () => (pendingClaims = claims.map((claim) => claim())),
    );
  await Promise.all(pendingClaims);
  await system.settle();
  return results;
}
