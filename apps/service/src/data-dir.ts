import { join, resolve } from "node:path";
import envPaths from "env-paths";

/** The paths of the files in a data directory. */
export interface DataDir {
  path: string;
  config: string;
  database: string;
  ownerToken: string;
  /** The file that stores this machine's name among the instances that share a PostgreSQL database. */
  machineName: string;
  /** The file that stores the login variables from which gate names derive. */
  loginBaseline: string;
  /** Exists only while the service is accepting requests. */
  address: string;
  log: string;
  lock: string;
  /** Identifies the service's process for `stop --force`. A service that is killed does not delete it. */
  pidFile: string;
  /** A marker file that exists after `firefly stop`, until the service is started explicitly. */
  stopped: string;
  /** A file that reserves disk space, which the service releases when the disk is full. */
  reserve: string;
}

/** The contents of `service.json`. */
export interface ServiceAddress {
  url: string;
  pid: number;
  instanceId: string;
}

function getPlatformStateDirectory(): string {
  const paths = envPaths("firefly", { suffix: "" });
  // On Linux, `log` is the library's name for XDG_STATE_HOME.
  return process.platform === "linux" ? paths.log : paths.data;
}

export function resolveDataDir(configuredPath: string | undefined): DataDir {
  const path = resolve(configuredPath || getPlatformStateDirectory());
  return {
    path,
    config: join(path, "config.json"),
    database: join(path, "queue.sqlite"),
    ownerToken: join(path, "owner.token"),
    machineName: join(path, "machine.name"),
    loginBaseline: join(path, "login-baseline.json"),
    address: join(path, "service.json"),
    log: join(path, "service.log"),
    lock: join(path, "service.lock"),
    pidFile: join(path, "service.pid"),
    stopped: join(path, "service.stopped"),
    reserve: join(path, "disk.reserve"),
  };
}
