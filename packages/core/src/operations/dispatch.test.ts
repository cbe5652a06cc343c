import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { createScratchDirectory } from "@firefly/store/testing";
import { describe, expect, test } from "vitest";
import { claimAll, DONE, FAILED, openHarness, STOPPED } from "../../test/harness";

const NO_TIMEOUT = { waitMs: Number.POSITIVE_INFINITY };

function createDirectories() {
  const root = createScratchDirectory();
  const [repo, nested, sibling, link] = ["repo", "repo/src", "repo-2", "link"].map((name) =>
    join(root, name),
  );
  for (const directory of [repo, nested, sibling]) mkdirSync(directory);
  symlinkSync(repo, link, "junction");
  return { root, repo, nested, sibling, link };
}

describe("a claim", () => {
  test("takes jobs by priority, then age, across profiles and directories", async () => {
    const { queue, host } = await openHarness();
    await queue.submit({ prompt: "low", priority: -1 });
    await queue.submit({ prompt: "old", profile: "z" });
    await queue.submit({ prompt: "young", profile: "a" });
    await queue.submit({ prompt: "high", priority: 2, cwd: createScratchDirectory() });
    await queue.submit({ prompt: "highest", priority: 10 });
    expect(await claimAll(host)).toEqual(["highest", "high", "old", "young", "low"]);
  });

  test("takes only the profiles that its host runs", async () => {
    const { queue } = await openHarness();
    await queue.submit({ prompt: "for claude", profile: "claude", priority: 1 });
    await queue.submit({ prompt: "for codex", profile: "codex" });
    expect(await claimAll(queue.connect({ id: "picky", profiles: ["codex"] }))).toEqual(["for codex"]);
  });

  test("that waits is woken by a new job, which is assigned to only one claim", async () => {
    const { queue, host, clock } = await openHarness();
    const claims = [host.claim({ waitMs: 5000 }), host.claim({ waitMs: 5000 })];
    await queue.submit({ prompt: "only" });
    await Promise.race(claims);
    clock.advance(5000);
    expect(await Promise.all(claims)).toMatchObject([{ prompt: "only" }, null]);
  });
});

describe("the directory lock", () => {
  test.each(["repo", "nested", "root", "link"])(
    "blocks a job in %s until the holder of repo finishes",
    async (pathName) => {
      const { queue, host, start } = await openHarness();
      const paths = createDirectories();
      const holder = await start({ cwd: paths.repo, name: "refactor" });

      const blocked = await queue.submit({ prompt: "blocked", cwd: paths[pathName] });
      expect(blocked.waiting).toContain("refactor");
      expect(await host.claim()).toBeNull();

      const nextClaim = host.claim(NO_TIMEOUT);
      await host.finish(holder, DONE);
      expect((await nextClaim).jobId).toBe(blocked.id);
    },
  );

  test("starts just one of two overlapping jobs when two claims arrive together", async () => {
    const { queue, host } = await openHarness();
    const { repo, nested } = createDirectories();
    await queue.submit({ prompt: "inner", cwd: nested });
    await queue.submit({ prompt: "outer", cwd: repo });
    expect(await Promise.all([host.claim(), host.claim()])).toMatchObject([{ prompt: "inner" }, null]);
  });

  test("stays with a paused holder across a restart, regardless of other jobs' priority", async () => {
    const harness = await openHarness();
    const { repo } = createDirectories();
    const holder = await harness.start({ cwd: repo });
    await harness.queue.pause(holder.jobId);
    await harness.host.finish(holder, STOPPED);
    const { queue, host } = await harness.restart();

    const blocked = await queue.submit({ prompt: "urgent", cwd: repo, priority: 9 });
    expect(blocked.waiting).toMatch(new RegExp(`${holder.jobId.slice(-12)}.*paused`));
    expect(await claimAll(host)).toEqual([]);

    await queue.resume(holder.jobId);
    expect(await claimAll(host)).toEqual(["first"]);
  });

  test("is released by a failed job, which must wait for it again when resumed", async () => {
    const { queue, host, start } = await openHarness();
    const { repo } = createDirectories();
    const failed = await start({ cwd: repo });
    await host.finish(failed, FAILED);
    await start({ cwd: repo, name: "successor" });

    expect((await queue.resume(failed.jobId)).waiting).toContain("successor");
    expect(await host.claim()).toBeNull();
  });

  test("never lets blocked jobs delay a job that can start", async () => {
    const { queue, host, start } = await openHarness();
    const { repo, sibling } = createDirectories();
    await start({ cwd: repo });
    await Promise.all(
      Array.from({ length: 200 }, () => queue.submit({ prompt: "blocked", cwd: repo, priority: 9 })),
    );
    await queue.submit({ prompt: "next door", cwd: sibling });
    await queue.submit({ prompt: "no directory" });
    await queue.submit(
      { prompt: "reader" },
      { resolveTarget: () => ({ profile: "default", cwd: repo, writes: false }) },
    );

    expect(await claimAll(host)).toEqual(["next door", "no directory", "reader"]);
  });
});

describe("the operator's gate", () => {
  test("accepts jobs but starts none, across a restart, until it is opened", async () => {
    const harness = await openHarness();
    await harness.queue.pauseDispatch();
    const job = await harness.queue.submit({ prompt: "held back" });
    const { queue, host } = await harness.restart();

    expect(job).toMatchObject({ state: "queued", waiting: "dispatch is paused" });
    expect((await queue.status()).gates).toMatchObject([{ name: "dispatch" }]);
    expect(await host.claim()).toBeNull();

    const nextClaim = host.claim(NO_TIMEOUT);
    await queue.resumeDispatch();
    expect((await nextClaim).jobId).toBe(job.id);
  });

  test("asks running jobs to pause, and leaves them paused when it opens", async () => {
    const { queue, host, start } = await openHarness();
    const claim = await start();
    await queue.pauseDispatch();
    expect(await host.renew(claim)).toMatchObject({ stop: "pause" });

    await host.finish(claim, STOPPED);
    await queue.resumeDispatch();
    expect(await queue.get(claim.jobId)).toMatchObject({ state: "paused", reason: "dispatch" });
  });
});

test("resumeAll resumes only paused jobs, and filters by reason when one is given", async () => {
  const { queue, host, start } = await openHarness();
  const [quota, login, failed] = [await start(), await start(), await start()];
  await host.finish(quota, { type: "paused", reason: "quota" });
  await host.finish(login, { type: "paused", reason: "login" });
  await host.finish(failed, FAILED);

  expect(await queue.resumeAll({ reason: "login" })).toEqual({ resumed: [login.jobId] });
  expect(await queue.resumeAll()).toEqual({ resumed: [quota.jobId] });
});

test("a claim that does not wait returns null if it is aborted before its commit", async () => {
  const { queue, host } = await openHarness();
  const { id } = await queue.submit({ prompt: "first" });
  const controller = new AbortController();

  const claim = host.claim({ signal: controller.signal });
  controller.abort();

  expect(await claim).toBeNull();
  expect(await queue.get(id)).toMatchObject({ state: "queued" });
});
