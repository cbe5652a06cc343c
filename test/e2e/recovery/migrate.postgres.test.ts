import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { expectIntact } from "../../formats/expect-intact";
import { FORMATS, getFixturePath, MACHINE_NAME } from "../../formats/fixture";
import { createFirefly, SHELL, startFirefly } from "../../harness";
import { setUpPostgres } from "../../harness/cluster";
import { reservePort } from "../../harness/ports";
import { PASSWORD } from "../../harness/postgres";
import { WireAgent } from "../../harness/wire-agent";

const getServer = setUpPostgres();

test("a stopped instance migrates to PostgreSQL with its jobs, gates, tokens and messages, and its SQLite file is unchanged", async () => {
  const firefly = await startFirefly(SHELL);
  const database = await getServer().createDatabase();
  const finishedJob = await firefly.json(["run", String.raw`printf 'a\0b'`]);
  const { token } = await firefly.client.createToken({ name: "app", scopes: ["read"] });
  const ada = await WireAgent.join(firefly, "ada");
  await firefly.client.send("ada", { text: "odd \0 \ud83d" });
  await firefly.client.addResident({ name: "helper", profile: "sh", cwd: firefly.work });
  await firefly.json(["dispatch", "pause"]);
  const queued = await firefly.json(["add", "echo later"]);
  const audit = await firefly.audit(finishedJob.id);
  expect((await firefly.run(["migrate", "--to", database])).stderr).toContain("Stop it first");
  await firefly.run(["stop"]);
  const readDatabaseFile = () => readFileSync(join(firefly.dataDir, "queue.sqlite"));
  const before = readDatabaseFile();

  firefly.configure({ ...SHELL, database });
  const { machine, rows } = await firefly.json(["migrate"]);

  expect(rows).toMatchObject({ jobs: 2, letters: 1, gates: 1 });
  expect((await firefly.run(["migrate", "--to", database])).stderr).toContain("is in use");
  await firefly.serve();
  expect(await firefly.client.get(finishedJob.id)).toEqual({ ...finishedJob, machine });
  expect(await firefly.audit(finishedJob.id)).toEqual(audit);
  expect(await firefly.createClient(token).list()).toMatchObject({ jobs: [] });
  expect((await ada.call("GET inbox")).body.messages).toMatchObject([{ body: "odd \0 \ud83d" }]);
  await firefly.json(["dispatch", "resume"]);
  expect(await firefly.waitUntilSettled(queued.id)).toMatchObject({ result: "later\n", machine });
  expect((await firefly.run(["send", "helper", "echo still here", "--wait"])).stdout).toContain("still here");
  expect((await firefly.run(["backup", join(firefly.work, "copy")])).stderr).toContain("pg_dump");
  expect(readDatabaseFile().equals(before)).toBe(true);
});

test.each([
  [
    "is unreachable",
    async (url) => url.replace(String(getServer().port), String(await reservePort())),
    "ECONNREFUSED",
  ],
  [
    "refuses the password",
    (url) => url.replace(PASSWORD, `${PASSWORD}-not`),
    "password authentication failed",
  ],
  ["is given no password", (url) => url.replace(`:${PASSWORD}`, ""), "requires a password"],
  ["does not exist", (url) => `${url}_not`, "does not exist"],
  ["has a malformed URL", (url) => url.replace(PASSWORD, `${PASSWORD}/#`), "URL is malformed"],
  [
    "has a password that looks like a port",
    (url) => url.replace(PASSWORD, `12/${PASSWORD}`),
    "URL is malformed",
  ],
  [
    "has a password that looks like a query",
    (url) => url.replace(PASSWORD, `12?a=${PASSWORD}`),
    "URL is malformed",
  ],
  ["is of another kind", (url) => url.replace("postgres:", "mysql:"), "starts with postgres://"],
  [
    "is not in UTF-8",
    () => getServer().createDatabase("encoding 'LATIN1' template template0"),
    "ENCODING 'UTF8'",
  ],
])("a database that %s is reported as the cause, without its password", async (_, corruptUrl, cause) => {
  const firefly = await createFirefly({ database: await corruptUrl(await getServer().createDatabase()) });

  const { exitCode, stdout, stderr } = await firefly.run(["ls"]);

  expect({ exitCode, stderr }).toEqual({ exitCode: 1, stderr: expect.stringContaining(cause) });
  expect(stdout + stderr).not.toContain(PASSWORD);
});

test("a newer format is refused at startup, and by a running instance", async () => {
  const database = await getServer().createDatabase();
  const firefly = await startFirefly({ ...SHELL, database });

  await getServer().runSql(database, "update firefly.format set version = version + 1");

  expect((await fetch(`${firefly.address.url}/healthz`)).status).toBe(503);
  await expect(firefly.client.submit({ prompt: "true" })).rejects.toThrow("newer Firefly");
  await firefly.run(["stop"]);
  expect((await firefly.run(["serve"])).stderr).toContain("Upgrade Firefly");
  expect(readFileSync(join(firefly.dataDir, "service.log"), "utf8")).not.toContain(PASSWORD);
});

test.each(FORMATS)("a PostgreSQL database of format %i opens with all its data", async (format) => {
  const database = await getServer().createDatabase();
  await getServer().load(database, getFixturePath(format, "postgres.sql"));
  const firefly = await createFirefly({ ...SHELL, database });
  writeFileSync(join(firefly.dataDir, "machine.name"), MACHINE_NAME);
  await firefly.serve();

  await expectIntact(firefly, format, "postgres");
});
