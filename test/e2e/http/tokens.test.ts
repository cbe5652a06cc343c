import { symlinkSync } from "node:fs";
import { join } from "node:path";
import type { FireflyClient } from "@firefly/api";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { startFirefly } from "../../harness";
import { Firefly } from "../../harness/firefly";
import { readFrames, sendRequest } from "../../harness/http";

const SCOPES = ["read", "submit", "control", "workflows", "channel"];

const startWithUpperProfile = () => startFirefly({ defaultProfile: "upper" });

async function createApplication(firefly, grant = {}) {
  const { token } = await firefly.client.createToken({ name: "app", scopes: SCOPES, ...grant });
  return { token, client: firefly.createClient(token) };
}

const matchForbidden = (cause) => ({ code: "FORBIDDEN", message: expect.stringContaining(cause) });

test("a token is printed, works, and is listed with its state", async () => {
  const firefly = await startWithUpperProfile();

  const token = (await firefly.run(["token", "create", "ci", "--scope", "submit", "read"])).stdout.trim();

  const client = firefly.createClient(token);
  const { id } = await client.submit({ prompt: "hello" });
  expect(await client.get(id, { wait: 60 })).toMatchObject({ result: "HELLO" });
  await createApplication(firefly, { expires: "1ms" });
  expect((await firefly.run(["token", "ls"])).stdout).toMatch(
    /^ci +active +submit,read +upper\napp +expired/m,
  );
});

describe("what a token may submit", () => {
  let firefly: Firefly;
  let client: FireflyClient;

  beforeAll(async () => {
    firefly = await Firefly.create({ defaultProfile: "upper" });
    await firefly.serve();
    ({ client } = await createApplication(firefly, { dirs: [firefly.work] }));
    symlinkSync(firefly.sandbox.createDirectory("work-other"), join(firefly.work, "link"));
  });
  afterAll(() => firefly.dispose());

  test.each([
    ["profile", "claude"],
    ["allow", ["npm test"]],
    ["setup", "true"],
    ["check", "true"],
    ["path", "/usr/bin"],
    ["cwd", "/"],
    ["on", "channel"],
  ])("%s is refused where the token does not grant it", async (field, value) => {
    await expect(client.submit({ prompt: "hi", [field]: value })).rejects.toMatchObject(
      matchForbidden(field),
    );
    expect((await firefly.client.list({ search: "hi" })).jobs).toEqual([]);
  });

  test("a directory below a granted one is accepted", async () => {
    const cwd = firefly.sandbox.createDirectory("work/below");

    expect(await client.submit({ prompt: "hello", cwd })).toMatchObject({ cwd });
  });

  test.each(["work-other", "work/../work-other", "work/link", "work/missing/../link", "missing"])(
    "the directory %s is outside a grant of work",
    async (path) => {
      const submitted = client.submit({ prompt: "hello", cwd: `${firefly.sandbox.root}/${path}` });

      await expect(submitted).rejects.toMatchObject(matchForbidden("cwd"));
    },
  );

  test("a relative directory cannot be granted, since it would resolve against the service's working directory", async () => {
    await expect(createApplication(firefly, { dirs: ["."] })).rejects.toThrow("absolute");
  });
});

test("a revoked token is refused, its stream ends with no further event, and its job continues", async () => {
  const firefly = await startWithUpperProfile();
  const { token, client } = await createApplication(firefly);
  await firefly.client.dispatch("pause");
  const { id } = await client.submit({ prompt: "hello" });
  const stream = await sendRequest(firefly, "GET /v1/bridge/events?text=1", { token });

  await firefly.json(["token", "revoke", "app"]);
  await firefly.client.dispatch("resume");

  expect(await readFrames(stream)).toEqual([]);
  await expect(client.get(id)).rejects.toThrow("revoked");
  expect(await firefly.waitUntilSettled(id)).toMatchObject({ state: "succeeded" });
});
