import { afterAll, beforeAll, onTestFinished } from "vitest";
import { createFirefly } from ".";
import type { Config, Firefly } from "./firefly";
import { reservePort } from "./ports";
import { Postgres } from "./postgres";

/**
 * Starts one PostgreSQL server for a test file, and returns a getter for it. The tests may stop and start the server.
 */
export function setUpPostgres(): () => Postgres {
  let server: Postgres;
  beforeAll(async () => {
    server = await Postgres.start();
  });
  afterAll(() => server.dispose());
  return () => server;
}

/** Starts one instance for each of `names` concurrently, all on one new database. */
export async function startInstances(
  server: Postgres,
  names: readonly string[],
  config: Config = {},
): Promise<Firefly[]> {
  const sharedConfig = { database: await server.createDatabase(), leases: { instance: "4s" }, ...config };
  const baseInstance = await createFirefly();
  // Clients and proxies continue to connect to the port of an instance that has stopped.
  const instances = await Promise.all(
    names.map(async (name) =>
      baseInstance.createSibling(name, { port: await reservePort(), ...sharedConfig }),
    ),
  );
  onTestFinished(async () => void (await Promise.all(instances.map((instance) => instance.stop()))));
  await Promise.all(instances.map((instance) => instance.serve()));
  return instances;
}
