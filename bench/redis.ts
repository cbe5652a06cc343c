import { execa } from "execa";
import { reservePort } from "../test/harness/ports";

const HOST = "127.0.0.1";

const MISSING_REDIS_MESSAGE =
  "redis-server is not on the PATH, and this row needs it. " +
  "Install it with `apt install redis-server` or `brew install redis`.";

export interface Redis {
  address: { host: string; port: number };
  stop(): Promise<void>;
}

/** Starts a dedicated Redis server, which syncs each write to disk before it responds. */
export async function startRedis(directory: string): Promise<Redis> {
  const port = await reservePort();
  const settings = {
    bind: HOST,
    port,
    dir: directory,
    appendonly: "yes",
    appendfsync: "always",
    // Snapshots and AOF rewrites would only slow the server down.
    save: "",
    "auto-aof-rewrite-percentage": 0,
  };
  const args = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, String(value)]);
  const server = execa("redis-server", args, { reject: false });
  const stop = async () => {
    server.kill();
    await server;
  };

  const ready = new Promise<undefined>((resolve) => {
    server.stdout.on("data", (chunk) => /ready to accept/i.test(String(chunk)) && resolve(undefined));
  });
  const failure = await Promise.race([ready, server]);
  if (failure?.code === "ENOENT") throw new Error(MISSING_REDIS_MESSAGE);
  if (failure) throw new Error(`redis-server did not start:\n${failure.stdout}\n${failure.stderr}`);
  return { address: { host: HOST, port }, stop };
}
