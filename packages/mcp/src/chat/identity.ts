import { mkdir, readFile, realpath, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { ChatAgentRequest, DEFAULT_PROJECT, normalizeName, Refusal, validate } from "@firefly/api";

const MAX_WINDOWS = 100;

export interface Identity {
  /** The agent's name. A second window gets the suffix -2, and so on. */
  name: string;
  project?: string;
  /**
   * The directory that `name` was derived from. A name and its inbox stay reserved for the first directory that uses
   * the name.
   */
  sourceDirectory?: string;
  /** The directory that stores the key of each name. */
  stateDir: string;
  /** Locks `path` for the lifetime of this process, and returns whether the lock was acquired. */
  lock(path: string): Promise<boolean>;
}

export function getAgentStateDirectory(
  { stateDir, project = DEFAULT_PROJECT }: Identity,
  name: string,
): string {
  return join(stateDir, normalizeName(`${name}@${project}`));
}

/**
 * Acquires the first numbered variant of `identity.name` that is neither reserved by another directory nor locked by an
 * open window.
 */
export async function acquireName(identity: Identity): Promise<string> {
  const { name: baseName, project, stateDir, lock } = identity;
  // `name` and `project` form a path that is emptied before the service validates them, so they are validated here.
  validate(ChatAgentRequest, { name: baseName, project });
  await mkdir(stateDir, { recursive: true, mode: 0o700 });
  for (let number = 1, openWindowCount = 0; openWindowCount < MAX_WINDOWS; number++) {
    const name = number === 1 ? baseName : `${baseName}-${number}`;
    if (!(await tryReserveName(identity, name))) continue;
    if (await lock(`${getAgentStateDirectory(identity, name)}.lock`)) return name;
    openWindowCount += 1;
  }
  throw new Refusal(
    "NAME_TAKEN",
    `${MAX_WINDOWS} chats named ${baseName} are open, which is the maximum. Close one of them.`,
  );
}

async function tryReserveName(identity: Identity, name: string): Promise<boolean> {
  if (identity.sourceDirectory === undefined) return true;
  const directory = await realpath(identity.sourceDirectory);
  const reservationPath = `${getAgentStateDirectory(identity, name)}.folder`;
  return writeFile(reservationPath, directory, { flag: "wx" }).then(
    () => true,
    async () => (await readFile(reservationPath, "utf8")) === directory,
  );
}
