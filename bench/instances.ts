import { readFileSync } from "node:fs";
import { type Config, Firefly } from "../test/harness/firefly";
import { withScratchDirectory } from "./scratch";

/** Calls `use` with an instance that is not started yet and has its data on disk, then disposes of the instance. */
export function withFirefly<Result>(
  config: Config,
  use: (firefly: Firefly) => Promise<Result>,
): Promise<Result> {
  return withScratchDirectory(async (directory) => {
    const firefly = await Firefly.create(config, directory);
    return use(firefly).finally(() => firefly.dispose());
  });
}

export const UNLIMITED_CONFIG: Config = {
  relayLimits: { requestsPerMinute: 10_000_000, streams: 10_000, pendingSockets: 10_000 },
};

/** Reads the service's CPU time and resident memory from /proc, which only Linux provides. */
export function readProcessUsage({ address: { pid } }: Firefly): { cpuMs: number; residentKb: number } {
  const [user, system] =
    readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1]?.split(" ").slice(11, 13) ?? [];
  const [, resident] = /VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8")) ?? [];
  // /proc reports CPU time in hundredths of a second.
  return { cpuMs: (Number(user) + Number(system)) * 10, residentKb: Number(resident) };
}
