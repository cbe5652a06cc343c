import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { BACKUP_CONFIG, createRestoreTarget, injectSignal, startWithScratchJob } from "../../harness/backups";
import { setUpPostgres } from "../../harness/cluster";

const server = setUpPostgres();

test("a restored instance migrates after a killed attempt, and accepts the old owner token until a rotation", async () => {
  const { firefly, backup } = await startWithScratchJob();
  await firefly.json(["backup", backup]);
  const copy = createRestoreTarget(firefly);
  await copy.json(["restore", backup]);
  copy.configure({ ...BACKUP_CONFIG, database: await server().createDatabase() });
  const killOnOpeningSnapshot = injectSignal("SIGKILL", "realpathSync", "content/queue.sqlite");

  expect(await copy.run(["migrate"], killOnOpeningSnapshot)).toMatchObject({ signal: "SIGKILL" });
  await copy.json(["migrate"]);

  expect(readdirSync(copy.dataDir).filter((name) => name.includes("partial"))).toEqual([]);
  await copy.serve();
  const oldClient = copy.createClient(firefly.ownerToken);
  expect((await oldClient.list()).jobs).toHaveLength(1);
  await copy.client.rotateOwnerToken();
  await expect(oldClient.list()).rejects.toMatchObject({ code: "UNAUTHORIZED" });
});
