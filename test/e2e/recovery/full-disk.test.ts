import { execFileSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { ProbeProcess, startFirefly } from "../../harness";
import { HAS_PROC } from "../../harness/processes";
import { createProjectDirectory } from "../../harness/project-directory";

/** Finishes a job in a service that cannot write any file, so that its result is unsaved. */
async function startWithUnsavedResult() {
  const firefly = await startFirefly({ profiles: { shell: { provider: "command", command: ["sh"] } } });
  const limitFileSize = (bytes) =>
    execFileSync("prlimit", [`--pid=${firefly.address.pid}`, `--fsize=${bytes}:`]);
  const cwd = createProjectDirectory(firefly);
  const probe = new ProbeProcess(cwd);
  execFileSync("mkfifo", [join(cwd, "release")]);
  const prompt = `exec 3<>release; ${probe.command} & read -r word <&3; echo $word`;
  const { id } = await firefly.client.submit({ prompt, profile: "shell", cwd });
  await probe.started;

  limitFileSize(0);
  writeFileSync(join(cwd, "release"), "precious\n", { flag: "r+" });
  // Polls, because a store that cannot be written emits no event.
  await expect.poll(() => firefly.client.status(), { timeout: 30_000 }).toMatchObject({ unsaved: [id] });
  return { firefly, id, freeSpace: () => limitFileSize("unlimited") };
}

describe.skipIf(!HAS_PROC)("while a result is unsaved because the disk is full", () => {
  test("a stop is refused, and the result is saved once there is space", async () => {
    const { firefly, id, freeSpace } = await startWithUnsavedResult();

    for (const command of ["stop", "restart"])
      expect(await firefly.run([command])).toMatchObject({
        exitCode: 1,
        stderr: expect.stringContaining("stop --force"),
      });
    expect(existsSync(join(firefly.dataDir, "service.stopped"))).toBe(false);
    expect((await firefly.run(["status"])).stdout).toMatch(
      `Free some space to save the work of: ${id.slice(-12)}`,
    );

    freeSpace();
    expect(await firefly.waitUntilSettled(id)).toMatchObject({ state: "succeeded", result: "precious\n" });
    expect(await firefly.json(["stop"])).toEqual({ stopped: true });
  });

  test("`stop --force` discards the result, and the job is interrupted", async () => {
    const { firefly, id } = await startWithUnsavedResult();

    await firefly.json(["stop", "--force"]);

    await firefly.serve();
    expect(await firefly.client.get(id)).toMatchObject({ state: "interrupted" });
  });
});
