import { createInterface } from "node:readline";
import type { Readable, Writable } from "node:stream";
import { computeBackoffMs, type ProcessIdentity } from "@firefly/api";
import type { Clock } from "@firefly/core/internal";
import { startPipeHolder, terminateOrphans } from "@firefly/system";

// An idle shell uses about 1 MB of memory and an idle Node process about 40 MB, so the reaper starts only when there
// are processes to kill.
// A CLI could call more tools while Node starts, so the shell first sends SIGSTOP to each process group, using only
// built-ins.
// A stopped process keeps its children discoverable, and can still save its session when it is terminated.
// The start time in /proc proves that the pid has not been reused. Without /proc, no process is stopped.
const GUARD_SCRIPT = `
  freeze() {
    read -r stat < "/proc/$1/stat" || return
    set -- "$1" "$2" \${stat##*) }
    [ "$2" = "\${22}" ] && kill -s STOP -- "-$1"
  }
  attempts="[]"
  while read -r first && read -r second; do leaders=$first attempts=$second; done
  for leader in $leaders; do freeze "\${leader%:*}" "\${leader#*:}"; done
  [ "$attempts" = "[]" ] || printf "%s\\n" "$attempts" | "$@"`;

const RESTART_BACKOFF = { initialMs: 50, maxMs: 30_000 };

/**
 * Terminates the attempts' processes when this process dies, since an orphaned CLI would continue to consume quota. A
 * helper process receives the list of live attempts, and kills them when its stdin pipe closes.
 */
export class Guard {
  private readonly identitiesByMarker = new Map<string, ProcessIdentity>();
  private helper: Writable | undefined;
  private restartCount = 0;
  private cancelRestart = () => {};

  constructor(
    private readonly reaperCommand: readonly string[],
    private readonly clock: Clock,
  ) {}

  /** Registers `identity`. A later call with the same marker updates it, such as when the pid is known. */
  watch(identity: ProcessIdentity): void {
    this.identitiesByMarker.set(identity.marker, identity);
    this.notifyHelper();
  }

  unwatch({ marker }: ProcessIdentity): void {
    if (this.identitiesByMarker.delete(marker)) this.notifyHelper();
  }

  close(): void {
    this.cancelRestart();
    this.helper?.end();
  }

  private notifyHelper(): void {
    this.helper ??= this.startHelper();
    const attempts = [...this.identitiesByMarker.values()];
    const leaders = attempts.flatMap(({ pid, startTime }) => (startTime ? `${pid}:${startTime}` : []));
    this.helper?.write(`${leaders.join(" ")}\n${JSON.stringify(attempts)}\n`);
  }

  private startHelper(): Writable | undefined {
    this.cancelRestart();
    const command =
      process.platform === "win32"
        ? this.reaperCommand
        : ["/bin/sh", "-c", GUARD_SCRIPT, "firefly-guard", ...this.reaperCommand];
    const startedAt = this.clock.now();
    return startPipeHolder(command, () => this.scheduleHelperRestart(this.clock.now() - startedAt));
  }

  /**
   * Schedules a restart of the helper with exponential backoff. The backoff resets if `uptimeMs` exceeds
   * `RESTART_BACKOFF.maxMs`.
   */
  private scheduleHelperRestart(uptimeMs: number): void {
    this.helper = undefined;
    if (this.identitiesByMarker.size === 0) return;
    if (uptimeMs > RESTART_BACKOFF.maxMs) this.restartCount = 0;
    this.cancelRestart();
    const delayMs = computeBackoffMs(this.restartCount++, RESTART_BACKOFF);
    this.cancelRestart = this.clock.after(delayMs, () => this.notifyHelper());
  }
}

/** Runs in the helper process. When `input` closes, terminates the attempts listed in its last line. */
export async function reapProcesses(input: Readable): Promise<void> {
  let lastLine = "[]";
  for await (const line of createInterface(input)) lastLine = line;
  const attempts: ProcessIdentity[] = JSON.parse(lastLine);
  await Promise.all(attempts.map(terminateOrphans));
}
