import { chownSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { execa, execaSync } from "execa";
import { NO_POSTGRES, POSTGRES } from "./find-postgres";
import { reservePort } from "./ports";

/** A made-up password that is easy to search for in any output. */
export const PASSWORD = "made-up-s3cret";

/** Returns the uid and gid of `nobody` when running as root, because PostgreSQL refuses to run as root. */
function getServerAccount(): { uid?: number; gid?: number } {
  if (process.getuid?.() !== 0) return {};
  const readId = (flag: string) => Number(execaSync("id", [flag, "nobody"]).stdout);
  return { uid: readId("-u"), gid: readId("-g") };
}

/** A dedicated PostgreSQL server, on a loopback port that stays reserved while the server is down. */
export class Postgres {
  private stopProcess = async (_signal: NodeJS.Signals) => {};
  private databaseCount = 0;

  /** Starts a new server. Without `isDurable`, fsync is off, which matters only if the machine crashes. */
  static async start({ isDurable = false } = {}): Promise<Postgres> {
    if (!POSTGRES) throw new Error(NO_POSTGRES);
    const directory = mkdtempSync(join(tmpdir(), "firefly-postgres-"));
    const server = new Postgres(POSTGRES, directory, await reservePort(), isDurable);
    const { uid, gid = 0 } = getServerAccount();
    if (uid !== undefined) chownSync(directory, uid, gid);
    writeFileSync(join(directory, "password"), PASSWORD);
    const flags =
      "--no-sync --encoding=UTF8 --locale=C --username=firefly --auth=scram-sha-256 --pwfile=password data";
    await execa(join(POSTGRES, "initdb"), flags.split(" "), { cwd: directory, ...getServerAccount() });
    await server.resume();
    return server;
  }

  private constructor(
    private readonly binDirectory: string,
    private readonly directory: string,
    readonly port: number,
    private readonly isDurable: boolean,
  ) {}

  getUrl(database: string): string {
    return `postgres://firefly:${PASSWORD}@127.0.0.1:${this.port}/${database}`;
  }

  /** Creates a database, and returns its URL. */
  async createDatabase(options = ""): Promise<string> {
    const name = `made_${++this.databaseCount}`;
    await this.runSql(this.getUrl("postgres"), `create database ${name} ${options}`);
    return this.getUrl(name);
  }

  async runSql(url: string, sql: string): Promise<string> {
    return (await execa(join(this.binDirectory, "psql"), ["--no-psqlrc", "-Atc", sql, url])).stdout;
  }

  /** Returns a plain SQL dump of the database at `url`. */
  async dump(url: string): Promise<string> {
    const flags = ["--no-owner", "--no-privileges", "--inserts"];
    const { stdout } = await execa(join(this.binDirectory, "pg_dump"), [...flags, url]);
    // Removes comments and psql meta-commands, which differ between versions of pg_dump.
    return stdout.replace(/^(--( .*)?|\\\w+ .*)$/gm, "").replace(/\n{3,}/g, "\n\n");
  }

  async load(url: string, file: string): Promise<void> {
    await execa(join(this.binDirectory, "psql"), [
      "--no-psqlrc",
      "--set=ON_ERROR_STOP=1",
      "--file",
      file,
      url,
    ]);
  }

  async resume(): Promise<void> {
    const settings = {
      port: this.port,
      listen_addresses: "127.0.0.1",
      unix_socket_directories: "",
      fsync: this.isDurable,
    };
    const args = ["-D", "data", ...Object.entries(settings).map(([name, value]) => `--${name}=${value}`)];
    const options = { cwd: this.directory, reject: false, buffer: false, ...getServerAccount() } as const;
    const server = execa(join(this.binDirectory, "postgres"), args, options);
    this.stopProcess = async (signal) => {
      server.kill(signal);
      await server;
    };
    await new Promise<void>((resolve, reject) => {
      let lastLine = "";
      createInterface(server.stderr).on("line", (line) => {
        lastLine = line;
        if (line.includes("ready to accept connections")) resolve();
      });
      server.then(() => reject(new Error(`postgres did not start: ${lastLine}`)));
    });
  }

  /**
   * Simulates a crash with SIGQUIT: clients get no orderly shutdown, and the next start recovers from the write-ahead
   * log.
   */
  crash(): Promise<void> {
    return this.stopProcess("SIGQUIT");
  }

  async dispose(): Promise<void> {
    await this.crash();
    rmSync(this.directory, { recursive: true, force: true });
  }
}
