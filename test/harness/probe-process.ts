import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { constants, openSync, writeFileSync } from "node:fs";
import { Socket } from "node:net";
import { join } from "node:path";

let probeCount = 0;

/**
 * A command that runs until it is terminated, with promises for its start and its exit. It holds a named pipe open,
 * which also works from inside a sandbox that has its own pid namespace.
 */
export class ProbeProcess {
  /** The shell command, to be run in the `directory` passed to the constructor. */
  readonly command: string;
  readonly started: Promise<unknown>;
  /** Resolves once every process that the command started has exited. */
  readonly exited: Promise<unknown>;

  constructor(directory: string) {
    const name = `beacon-${++probeCount}`;
    const pipe = join(directory, `${name}.pipe`);
    execFileSync("mkfifo", [pipe]);
    writeFileSync(join(directory, `${name}.sh`), `exec 9>"${pipe}"\necho started >&9\nexec sleep 600\n`);
    this.command = `sh ${name}.sh`;

    const reader = new Socket({
      fd: openSync(pipe, constants.O_RDONLY | constants.O_NONBLOCK),
      writable: false,
    }).unref();
    this.started = once(reader, "data");
    this.exited = once(reader, "end");
  }
}
