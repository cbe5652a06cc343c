import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { hashMachineId } from "@firefly/auth/proof";
import { ClientError, getErrorMessage } from "./errors";

interface MachineIdSource {
  name: string;
  read(): string;
}

const MACHINE_ID = /^([\da-f]{32}|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12})$/i;
const MACHINE_GUID_COMMAND = "(Get-ItemProperty 'HKLM:\\SOFTWARE\\Microsoft\\Cryptography').MachineGuid";

function readCommandOutput(program: string, ...args: string[]): string {
  return execFileSync(program, args, { encoding: "utf8", stdio: "pipe", timeout: 30_000, windowsHide: true });
}

const createFileSource = (path: string): MachineIdSource => ({
  name: path,
  read: () => readFileSync(path, "utf8"),
});

const PLATFORM_SOURCES: Partial<Record<NodeJS.Platform, MachineIdSource>> = {
  darwin: {
    name: "IOPlatformUUID",
    read: () => {
      const listing = readCommandOutput("/usr/sbin/ioreg", "-rd1", "-c", "IOPlatformExpertDevice");
      return /"IOPlatformUUID" = "(.*)"/.exec(listing)?.[1] ?? "";
    },
  },
  win32: {
    name: "MachineGuid",
    read: () => {
      // Use the full path, since Windows would search the working directory first.
      const directory = `${process.env.SystemRoot ?? "C:\\Windows"}\\System32\\WindowsPowerShell\\v1.0`;
      return readCommandOutput(
        `${directory}\\powershell.exe`,
        "-NoProfile",
        "-NonInteractive",
        "-Command",
        MACHINE_GUID_COMMAND,
      );
    },
  },
};

function readMachineId(): string {
  const file = process.env.FIREFLY_MACHINE_ID_FILE;
  const source = file
    ? createFileSource(file)
    : (PLATFORM_SOURCES[process.platform] ?? createFileSource("/etc/machine-id"));
  try {
    const id = source.read().trim();
    if (MACHINE_ID.test(id) && /[^0-]/.test(id)) return id;
    throw new Error("it must be 32 hex digits or a UUID, and not all zeros");
  } catch (error) {
    throw new ClientError(
      "NO_MACHINE_ID",
      `This machine has no usable id in ${source.name} (${getErrorMessage(error)}). ` +
        "Create an id (systemd-machine-id-setup), or name a persistent file that contains an id in " +
        "FIREFLY_MACHINE_ID_FILE, or ask the owner to run: firefly agent replace NAME --unbound",
    );
  }
}

/**
 * Builds the `X-Bridge-Device` value. Each process computes it and never stores it, so a copy of the state directory is
 * useless on another machine.
 */
export function buildDeviceHeader(origin: string, installation: string): string {
  const os = process.platform in PLATFORM_SOURCES ? process.platform : "linux";
  return JSON.stringify({ os, machine: hashMachineId(origin, readMachineId()), installation });
}
