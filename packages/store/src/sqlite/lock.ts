import { hasResultCode, openConnection } from "./connection";

export interface Lock {
  release(): void;
}

/**
 * Takes a file lock that the operating system releases when the process dies, or returns null if the lock is already
 * held. Node has no file lock API, and SQLite makes the correct system call on every platform.
 */
export function tryLock(path: string): Lock | null {
  // Two processes that try simultaneously can each block the other once, so a short timeout lets one succeed.
  const connection = openConnection(path, { timeout: 50 });
  try {
    connection.exec("pragma journal_mode = MEMORY; begin exclusive");
    return { release: () => void connection.close() };
  } catch (error) {
    connection.close();
    if (hasResultCode(error, "BUSY")) return null;
    throw error;
  }
}
