import { join } from "node:path";

/** The paths of the files and directories of one Firefly instance that a backup contains. */
export interface InstancePaths {
  dataDir: string;
  database: string;
  config: string;
  ownerToken: string;
  /** The names of the gates in the database derive from this file. */
  loginBaseline: string;
  workspaceDir: string;
}

/** Returns the instance paths inside `backupDir`. */
export function getBackupLayout(backupDir: string): InstancePaths {
  return {
    dataDir: backupDir,
    database: join(backupDir, "queue.sqlite"),
    config: join(backupDir, "config.json"),
    ownerToken: join(backupDir, "owner.token"),
    loginBaseline: join(backupDir, "login-baseline.json"),
    workspaceDir: join(backupDir, "workspaces"),
  };
}
