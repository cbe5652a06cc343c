import { copyFileSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { SHELL } from "../harness";
import { Firefly } from "../harness/firefly";
import { setup } from "../harness/global-setup";
import { Postgres } from "../harness/postgres";
import { CURRENT_FORMAT, getFixturePath, MACHINE_NAME } from "./fixture";
import { readResponses } from "./read-responses";
import { seedData } from "./seed-data";

function writeFixtureFile(file: "access.json" | "sqlite.json" | "postgres.json", value: unknown): void {
  writeFileSync(getFixturePath(CURRENT_FORMAT, file), `${JSON.stringify(value, null, 1)}\n`);
}

async function recordFixture(firefly: Firefly, postgres: Postgres): Promise<void> {
  writeFileSync(join(firefly.dataDir, "machine.name"), MACHINE_NAME);
  await firefly.serve();
  const access = await seedData(firefly);
  mkdirSync(getFixturePath(CURRENT_FORMAT), { recursive: true });
  writeFixtureFile("access.json", access);
  writeFixtureFile("sqlite.json", await readResponses(firefly));
  await firefly.json(["stop"]);
  const backup = join(firefly.sandbox.root, "backup");
  await firefly.json(["backup", backup]);
  copyFileSync(join(backup, "queue.sqlite"), getFixturePath(CURRENT_FORMAT, "queue.sqlite"));

  const database = await postgres.createDatabase();
  await firefly.json(["migrate", "--to", database]);
  firefly.configure({ ...SHELL, database });
  await firefly.serve();
  writeFixtureFile("postgres.json", await readResponses(firefly));
  await firefly.json(["stop"]);
  writeFileSync(getFixturePath(CURRENT_FORMAT, "postgres.sql"), await postgres.dump(database));
}

if (existsSync(getFixturePath(CURRENT_FORMAT)))
  throw new Error(`Format ${CURRENT_FORMAT} has its fixture. Once a format is released, that never changes.`);
await setup();
const [firefly, postgres] = await Promise.all([Firefly.create(SHELL), Postgres.start()]);
await recordFixture(firefly, postgres).finally(() => Promise.all([firefly.dispose(), postgres.dispose()]));
console.log(`Recorded ${getFixturePath(CURRENT_FORMAT)}`);
