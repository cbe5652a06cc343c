import { expect, test } from "vitest";
import { createFirefly, type Firefly } from "../../harness";

/** Runs the command with the debug log of Node's module loader, and returns whether the log names better-sqlite3. */
async function loadsSqlite(firefly: Firefly, args: string[]): Promise<boolean> {
  const { exitCode, stderr } = await firefly.run(args, { env: { NODE_DEBUG: "module" } });
  expect(exitCode).toBe(0);
  return stderr.includes("better-sqlite3");
}

test("only a command that opens a database loads better-sqlite3", async () => {
  const firefly = await createFirefly();
  await firefly.serve();

  for (const args of [["--help"], ["status"], ["run", "--profile", "upper", "hello"], ["ls"], ["report"]])
    expect(await loadsSqlite(firefly, args), args[0]).toBe(false);
  expect(await loadsSqlite(firefly, ["backup", "backup"])).toBe(true);
});
