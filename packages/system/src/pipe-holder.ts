import { spawn } from "node:child_process";
import type { Writable } from "node:stream";
import { buildHelperEnvironment } from "./environment";

/**
 * Starts a helper process that runs until its stdin closes. The operating system closes that pipe when this process
 * dies for any reason. `onExit` is called when the helper exits or fails to start.
 */
export function startPipeHolder(
  [program = "", ...args]: readonly string[],
  onExit: () => void,
): Writable | undefined {
  // Detached, so that a signal to this process's group does not kill the helper.
  const helper = spawn(program, args, {
    env: buildHelperEnvironment(),
    stdio: ["pipe", "ignore", "ignore"],
    detached: true,
    windowsHide: true,
  });
  helper.once("error", onExit).once("exit", onExit).unref();
  return helper.stdin?.on("error", () => {});
}
