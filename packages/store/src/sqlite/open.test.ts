import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { createScratchDatabasePath, createScratchDirectory, openTestStore } from "../../test/database";
import { openConnection, readPragma } from "./connection";
import { MIGRATIONS } from "./migrate";

const isWindows = process.platform === "win32";

function executeSql(path, sql) {
  using connection = openConnection(path);
  connection.exec(sql);
}

async function lockFromAnotherProcess(database) {
  const script = join(import.meta.dirname, "../../test/hold-lock.ts");
  const args = ["--conditions=@firefly/source", "--import=tsx", script, `${database}.lock`];
  const child = spawn(process.execPath, args, { stdio: ["pipe", "pipe", "inherit"] });
  const exited = once(child, "exit");
  const killChild = async () => {
    child.kill("SIGKILL");
    await exited;
  };
  onTestFinished(killChild);
  const [output] = await Promise.race([once(child.stdout, "data"), exited]);
  return { output: String(output), kill: killChild };
}

test("the write connection is in WAL mode with synchronous=FULL", async () => {
  const prepare = vi.spyOn(Database.prototype, "prepare");
  onTestFinished(() => prepare.mockRestore());
  const database = createScratchDatabasePath();
  const store = await openTestStore(database);

  const writer = await store.write(async () =>
    prepare.mock.contexts.find(
      (connection) => connection.open && connection.name === database && connection.inTransaction,
    ),
  );

  const FULL = 2;
  expect(readPragma(writer, "synchronous")).toBe(FULL);
  expect(readPragma(writer, "journal_mode")).toBe("wal");
});

test.skipIf(isWindows)("a new database can be read only by its owner", async () => {
  const database = createScratchDatabasePath();
  await openTestStore(database);
  expect([database, `${database}-wal`].map((path) => statSync(path).mode & 0o077)).toEqual([0, 0]);
});

test.skipIf(isWindows)(
  "treats a name that looks like a URI as a file name, so the database is durable",
  async () => {
    const originalDirectory = process.cwd();
    process.chdir(createScratchDirectory());
    onTestFinished(() => process.chdir(originalDirectory));

    await (await openTestStore("file::memory:")).close();

    expect(statSync("file::memory:").size).toBeGreaterThan(0);
  },
);

test.skipIf(isWindows)("opens the exact file when its name ends in a space", async () => {
  const database = `${createScratchDatabasePath()} `;

  await (await openTestStore(database)).close();

  expect(statSync(database).size).toBeGreaterThan(0);
  expect(existsSync(database.trim())).toBe(false);
});

test("the bundled migrations match the journal's entries and order", () => {
  const readMigrationFile = (name) =>
    readFileSync(new URL(`../../../../migrations/sqlite/${name}`, import.meta.url), "utf8");
  const { entries } = JSON.parse(readMigrationFile("meta/_journal.json"));
  expect(MIGRATIONS).toEqual(entries.map(({ tag }) => readMigrationFile(`${tag}.sql`)));
});

test.each([
  {
    file: "a database from a newer version",
    expectedMessage: /newer Firefly.*Upgrade/,
    async create(path) {
      await (await openTestStore(path)).close();
      executeSql(path, `pragma user_version = ${MIGRATIONS.length + 1}`);
    },
  },
  {
    file: "another program's database",
    expectedMessage: /another program/,
    create: (path) => executeSql(path, "create table recipes (name text)"),
  },
  {
    file: "a file that is no database",
    expectedMessage: /not a database/,
    create: (path) => writeFileSync(path, "Dear diary,\n".repeat(100)),
  },
])("rejects $file and leaves its bytes unchanged", async ({ create, expectedMessage }) => {
  const path = createScratchDatabasePath();
  await create(path);
  const originalBytes = readFileSync(path);

  const refusal = await openTestStore(path).catch((error) => error);

  expect(refusal).toMatchObject({
    code: "DATABASE_UNUSABLE",
    message: expect.stringMatching(expectedMessage),
  });
  expect(refusal.message).toContain(path);
  expect(readFileSync(path).equals(originalBytes)).toBe(true);
});

describe("the lock", () => {
  test("rejects a second open, in this or another process, until the first store is closed", async () => {
    const database = createScratchDatabasePath();
    const first = await openTestStore(database);

    await expect(openTestStore(database)).rejects.toMatchObject({ code: "LOCKED" });
    expect((await lockFromAnotherProcess(database)).output).toBe("refused");

    await first.close();
    await expect(openTestStore(database)).resolves.toBeDefined();
  });

  test.skipIf(isWindows)("applies to a symlink to the database", async () => {
    const [database, link] = [createScratchDatabasePath(), createScratchDatabasePath()];
    await openTestStore(database);
    symlinkSync(database, link);
    await expect(openTestStore(link)).rejects.toMatchObject({ code: "LOCKED" });
  });

  test("is released when the process that holds it is killed", async () => {
    const database = createScratchDatabasePath();
    const holder = await lockFromAnotherProcess(database);
    await expect(openTestStore(database)).rejects.toMatchObject({ code: "LOCKED" });

    await holder.kill();

    await expect(openTestStore(database)).resolves.toBeDefined();
  });
});
