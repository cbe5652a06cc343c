import { readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Machine } from "../../harness";
import {
  BACKUP_CONFIG,
  createRestoreTarget,
  findFilesContaining,
  startWithScratchJob,
} from "../../harness/backups";

/** Returns, for each of `tokens`, whether the running service accepts it. */
function checkTokens(firefly, tokens) {
  const handleError = (error) => (error.code === "UNAUTHORIZED" ? false : Promise.reject(error));
  return Promise.all(
    tokens.map((token) =>
      firefly
        .createClient(token)
        .list()
        .then(() => true, handleError),
    ),
  );
}

async function restoreAndServe(firefly, backup, name) {
  const copy = createRestoreTarget(firefly, name);
  const summary = await copy.json(["restore", backup]);
  await copy.serve();
  return { copy, summary };
}

const readConfig = ({ dataDir }) => JSON.parse(readFileSync(join(dataDir, "config.json"), "utf8"));

test("a backup has only the owner token's hash, and the token works after a restore until a rotation", async () => {
  const { firefly, backup } = await startWithScratchJob();
  await firefly.json(["backup", backup]);
  expect(findFilesContaining(backup, firefly.ownerToken)).toEqual([]);
  const { copy } = await restoreAndServe(firefly, backup);
  await copy.stop();
  await copy.serve();
  const tokens = [firefly.ownerToken, copy.ownerToken];
  expect(await checkTokens(copy, [...tokens, "ffo_unknown"])).toEqual([true, true, false]);

  await copy.json(["backup", `${backup}-2`]);
  const { copy: secondCopy } = await restoreAndServe(firefly, `${backup}-2`, "second");
  expect(await checkTokens(secondCopy, tokens)).toEqual([true, true]);

  await copy.json(["token", "rotate-owner"]);
  expect(await checkTokens(copy, [...tokens, copy.ownerToken])).toEqual([false, false, true]);

  await secondCopy.stop();
  rmSync(join(secondCopy.dataDir, "owner.token"));
  await secondCopy.serve();
  expect(await checkTokens(secondCopy, [...tokens, secondCopy.ownerToken])).toEqual([false, false, true]);
});

test("an owner token whose file was deleted before the backup does not work after a restore", async () => {
  const { firefly, backup } = await startWithScratchJob();
  const { ownerToken } = firefly;
  await firefly.stop();
  rmSync(join(firefly.dataDir, "owner.token"));
  await firefly.json(["backup", backup]);

  const { copy } = await restoreAndServe(firefly, backup);

  expect(await checkTokens(copy, [ownerToken, copy.ownerToken])).toEqual([false, true]);
});

test("a restore applies the original's later revocations, or lists the credentials that it cannot check", async () => {
  const { firefly, backup } = await startWithScratchJob();
  const createToken = async (name) => (await firefly.client.createToken({ name, scopes: ["read"] })).token;
  const tokens = [await createToken("kept"), await createToken("revoked"), firefly.ownerToken];
  const session = await firefly.client.signIn();
  const machine = new Machine(firefly);
  for (const name of ["ada", "bob"]) await machine.join(name);
  await firefly.json(["backup", backup]);
  await firefly.json(["token", "revoke", "revoked"]);
  await firefly.json(["agent", "revoke", "bob"]);
  await firefly.json(["token", "rotate-owner"]);

  const { copy, summary } = await restoreAndServe(firefly, backup);

  expect(summary.access).toEqual({
    revocationsApplied: true,
    oldOwnerToken: false,
    tokens: ["kept"],
    agents: ["ada"],
  });
  expect(await checkTokens(copy, tokens)).toEqual([true, false, false]);

  await firefly.stop();
  renameSync(join(firefly.dataDir, "queue.sqlite"), join(firefly.work, "moved.sqlite"));
  const secondCopy = createRestoreTarget(firefly, "second");
  const { stderr } = await secondCopy.run(["restore", backup]);
  await secondCopy.serve();

  expect(stderr).toMatch(/These tokens work again.*: kept, revoked\nThese agents work again.*: ada, bob/);
  expect(await checkTokens(secondCopy, [session.token])).toEqual([false]);
});

test("a backup has none of the config's credentials, and a restore takes them from the original", async () => {
  const { firefly, backup } = await startWithScratchJob();
  const env = {
    ANTHROPIC_API_KEY: "hunter2-a",
    HTTPS_PROXY: "http://me:hunter2-b@127.0.0.1:1",
    NODE_ENV: "test",
  };
  const notify = [{ url: "http://127.0.0.1:1/hunter2-c", headers: { "X-Signature": "hunter2-d" } }];
  const config = { port: 0, notify, profiles: { sh: { ...BACKUP_CONFIG.profiles.sh, env } } };
  writeFileSync(join(firefly.dataDir, "config.json"), JSON.stringify(config));
  const [copy, secondCopy] = ["copy", "second"].map((name) => createRestoreTarget(firefly, name));

  expect((await firefly.json(["backup", backup])).omissions).toHaveLength(4);
  expect(findFilesContaining(backup, "hunter2")).toEqual([]);
  expect(await copy.json(["restore", backup])).toMatchObject({ omissions: [] });
  expect(readConfig(copy)).toEqual(config);

  rmSync(join(firefly.dataDir, "config.json"));
  const { omissions } = await secondCopy.json(["restore", backup]);
  expect(omissions.map(({ configKey }) => configKey)).toEqual([
    "notify",
    "profiles.sh.env.ANTHROPIC_API_KEY",
    "profiles.sh.env.HTTPS_PROXY",
  ]);
  expect(await secondCopy.json(["run", "--profile", "sh", "echo $NODE_ENV"])).toMatchObject({
    result: "test\n",
  });
});

test("a config that is not JSON is omitted, since its credentials cannot be removed", async () => {
  const { firefly, backup } = await startWithScratchJob();
  const path = join(firefly.dataDir, "config.json");
  writeFileSync(path, '{ "database": hunter2');

  expect(await firefly.json(["backup", backup])).toMatchObject({ omissions: [{ path }] });
  expect(findFilesContaining(backup, "hunter2")).toEqual([]);
  expect(await createRestoreTarget(firefly).json(["restore", backup])).toMatchObject({
    omissions: [{ path }],
  });
});

test("a restore invalidates chats' secrets, and keeps the revocation of a chat token that is newer than the backup", async () => {
  const { firefly, backup } = await startWithScratchJob();
  const { token } = await firefly.client.chatToken({});
  await firefly.json(["backup", backup]);
  const { id } = await firefly.client.chatToken({ dir: firefly.work });
  await firefly.client.revokeToken(id);

  const { copy } = await restoreAndServe(firefly, backup);

  expect(await checkTokens(copy, [token, (await copy.client.chatToken({})).token])).toEqual([false, true]);
  await expect(copy.client.chatToken({ dir: firefly.work })).rejects.toMatchObject({ code: "FORBIDDEN" });
});
