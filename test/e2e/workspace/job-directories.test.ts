import { expect, test } from "vitest";
import { startFirefly } from "../../harness";

test("a confined job's directory must not contain the data directory, and no job's directory may be inside it", async () => {
  const firefly = await startFirefly({
    profiles: { trusted: { provider: "claude", permissions: "full" } },
  });
  const { client, dataDir, sandbox } = firefly;
  await client.dispatch("pause");
  const submit = (profile, cwd) => client.submit({ prompt: "hello", profile, cwd });
  const refusal = { code: "INVALID_REQUEST", message: expect.stringContaining("data directory") };

  for (const confined of ["claude", "codex"])
    await expect(submit(confined, sandbox.root)).rejects.toMatchObject(refusal);
  for (const unconfined of ["trusted", "upper"]) {
    await expect(submit(unconfined, dataDir)).rejects.toMatchObject(refusal);
    expect(await submit(unconfined, sandbox.root)).toMatchObject({ state: "queued" });
  }
});
