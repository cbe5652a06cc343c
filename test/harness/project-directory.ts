import { onTestFinished } from "vitest";
import type { Firefly } from "./firefly";
import { listProcessesIn, signalAll } from "./processes";

/** Creates a directory that only jobs use. Any process still running there is killed when the test ends. */
export function createProjectDirectory(firefly: Firefly, name = "project"): string {
  const directory = firefly.sandbox.createDirectory(name);
  onTestFinished(() => signalAll(listProcessesIn(directory), "SIGKILL"));
  return directory;
}
