import type { Writable } from "node:stream";
import { startPipeHolder } from "./pipe-holder";

// ES_CONTINUOUS | ES_SYSTEM_REQUIRED, held until stdin closes.
const WINDOWS_INHIBIT_SCRIPT =
  "$k = Add-Type -PassThru -Name K -MemberDefinition " +
  "'[DllImport(\"kernel32.dll\")] public static extern uint SetThreadExecutionState(uint f);'; " +
  "$k::SetThreadExecutionState(2147483649); [Console]::In.ReadToEnd()";

const INHIBIT_COMMANDS: Partial<Record<NodeJS.Platform, string[]>> = {
  darwin: ["caffeinate", "-i", "cat"],
  linux: ["systemd-inhibit", "--what=idle", "--who=Firefly", "--why=Jobs are running or due", "cat"],
  win32: ["powershell.exe", "-NoProfile", "-NonInteractive", "-Command", WINDOWS_INHIBIT_SCRIPT],
};

/**
 * Prevents idle sleep on platforms that support it. Closing the lid or an explicit request still suspends the system.
 */
export class SleepInhibitor {
  private inhibitorStdin: Writable | undefined;

  setInhibited(shouldInhibit: boolean): void {
    const command = INHIBIT_COMMANDS[process.platform];
    // A failed inhibitor process stays assigned, so that it is not retried until `shouldInhibit` has been false.
    if (shouldInhibit && command) this.inhibitorStdin ??= startPipeHolder(command, () => {});
    if (shouldInhibit) return;
    this.inhibitorStdin?.end();
    this.inhibitorStdin = undefined;
  }
}
