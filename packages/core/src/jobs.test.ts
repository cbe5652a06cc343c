import { join } from "node:path";
import { shortId } from "@firefly/api";
import { createScratchDirectory } from "@firefly/store/testing";
import { describe, expect, test } from "vitest";
import { DONE, openHarness, take } from "../test/harness";
import { createNumberedId } from "./numbered-id";

const getPrompts = ({ jobs }) => jobs.map(({ prompt }) => prompt);

describe("a submission", () => {
  test("of 1 MiB is preserved exactly, and is truncated only in a list", async () => {
    const { queue, host, start } = await openHarness();
    const text = "--help \0 $(x) \r\n".padEnd(1024 * 1024, "x");
    const claim = await start({ prompt: text });
    await host.finish(claim, { type: "succeeded", result: text });

    const job = await queue.get(claim.jobId);
    const [listedJob] = (await queue.list()).jobs;
    expect([claim.prompt, job.prompt, job.result].map((value) => value === text)).toEqual([true, true, true]);
    expect(listedJob).toMatchObject({
      truncated: true,
      prompt: text.slice(0, 120),
      result: text.slice(0, 120),
    });
  });

  test("that is refused names the cause and stores nothing", async () => {
    const { queue } = await openHarness();
    const cwd = join(createScratchDirectory(), "missing");
    await expect(queue.submit({ prompt: " " })).rejects.toThrow("prompt: must not be empty");
    await expect(queue.submit({ prompt: "go", cwd })).rejects.toThrow(`${cwd} does not exist`);
    expect((await queue.list()).jobs).toEqual([]);
  });
});

describe("referring to a job", () => {
  test("a short id from another instance does not match the job with the same number", async () => {
    const withRandom = (digit) => ({
      newId: (number, now) => createNumberedId(number, now, `00000000-0000-4000-8000-${digit.repeat(12)}`),
    });
    const [localHarness, otherHarness] = [
      await openHarness(undefined, undefined, withRandom("1")),
      await openHarness(undefined, undefined, withRandom("2")),
    ];
    await localHarness.queue.submit({ prompt: "mine" });
    const { id } = await otherHarness.queue.submit({ prompt: "another's" });

    await expect(localHarness.queue.cancel(shortId(id))).rejects.toMatchObject({ code: "NOT_FOUND" });
  });

  test("works by id, short id or name, and a partial or altered reference finds nothing", async () => {
    const { queue } = await openHarness();
    const job = await queue.submit({ prompt: "first", name: "deadbeef" });
    await queue.submit({ prompt: "neighbour" });

    for (const reference of [job.id, job.id.slice(-12), job.id.toUpperCase(), "deadbeef"]) {
      expect((await queue.get(reference)).id).toBe(job.id);
    }
    for (const reference of [job.id.slice(-8), `f${job.id.slice(1)}`, "dead", ""]) {
      await expect(queue.get(reference)).rejects.toMatchObject({ code: "NOT_FOUND" });
    }
  });

  test("a duplicate name is refused until the first job is terminal, and the name then refers to the newest job", async () => {
    const { queue } = await openHarness();
    const submitNamedJob = (prompt) => queue.submit({ prompt, name: "nightly" });
    await submitNamedJob("old");
    await expect(submitNamedJob("too soon")).rejects.toMatchObject({ code: "NAME_TAKEN" });

    await queue.cancel("nightly");
    await submitNamedJob("new");
    expect((await queue.get("nightly")).prompt).toBe("new");
  });
});

describe("the list", () => {
  test("pages newest first, unaffected by new jobs, and filters by state", async () => {
    const { queue, host, start } = await openHarness();
    await host.finish(await start({ prompt: "a" }), DONE);
    await queue.submit({ prompt: "b" });
    await queue.submit({ prompt: "c" });
    const firstPage = await queue.list({ limit: 2 });
    await queue.submit({ prompt: "d" });

    expect(getPrompts(firstPage)).toEqual(["c", "b"]);
    expect(await queue.list({ limit: 2, cursor: firstPage.next })).toMatchObject({
      jobs: [{ prompt: "a" }],
      next: null,
    });
    expect(getPrompts(await queue.list({ state: "succeeded" }))).toEqual(["a"]);
    expect(getPrompts(await queue.list({ state: "queued" }))).toEqual(["d", "c", "b"]);
  });

  test.each([
    ["a name, in any case", "NIGHTLY", ["named"]],
    ["a follow-up", "changelog", ["replied"]],
    ["the end of a long prompt", "needle", ["long"]],
    ["a percent sign as itself", "%", ["symbols"]],
    ["an underscore as itself", "_", ["symbols"]],
    ["quotes and backslashes", '"C:\\dir"', ["symbols"]],
    ["no match in the escape sequence of a line break", "nice", []],
    ["other scripts in any case, past a NUL", "ÉTÉ Ж", ["odd"]],
    ["letters whose case mapping does not round-trip", "İstanbul STRAẞE", ["odd"]],
    ["a final sigma by its capital", "ΟΔΟΣ", ["odd"]],
    ["no match in the escape sequence of a NUL", "0000", []],
  ])("search finds %s", async (_, search, expectedPrompts) => {
    const { queue } = await openHarness();
    await queue.submit({ prompt: "named", name: "nightly-build" });
    await queue.reply((await queue.submit({ prompt: "replied" })).id, "update the changelog");
    await queue.submit({ prompt: `long ${"hay ".repeat(1000)}needle` });
    await queue.submit({ prompt: 'symbols 100% a_b "C:\\dir"' });
    await queue.submit({ prompt: "lines of\nice" });
    await queue.submit({ prompt: "odd \0\ud83d été ж İstanbul STRAẞE οδος" });

    expect(getPrompts(await queue.list({ search })).map((prompt) => prompt.split(" ")[0])).toEqual(
      expectedPrompts,
    );
  });
});

describe("an application", () => {
  async function openTwoApplications() {
    const harness = await openHarness();
    const [application, otherApplication] = ["mine", "theirs"].map((name) =>
      harness.queue.forApplication(name),
    );
    const cwd = createScratchDirectory();
    return {
      ...harness,
      application,
      cwd,
      secret: await otherApplication.submit({ prompt: "secret", name: "secret-plan", cwd }),
    };
  }

  test("cannot access another application's job through any method, by id, short id or name", async () => {
    const { application, secret } = await openTwoApplications();
    const methods = [
      "get",
      "wait",
      "pause",
      "resume",
      "cancel",
      "retry",
      "dismiss",
      "messages",
      "attempts",
      "audit",
    ];
    const calls = [secret.id, secret.id.slice(-12), secret.name].flatMap((job) => [
      ...methods.map((method) => application[method](job)),
      application.reply(job, "hello"),
      application.events({ job }),
    ]);
    const codes = (await Promise.allSettled(calls)).map(({ reason }) => reason?.code);
    expect(new Set(codes)).toEqual(new Set(["NOT_FOUND"]));
  });

  test("gets a typo suggestion only from its own job names", async () => {
    const { queue, application } = await openTwoApplications();
    await application.submit({ prompt: "own", name: "verbose" });

    await expect(application.submit({ prompt: "next", after: "verbos" })).rejects.toThrow(
      /nearest name is .verbose/,
    );
    await expect(application.get("secret-pla")).rejects.not.toThrow("nearest");
    await expect(queue.get("secret-pla")).rejects.toThrow("secret-plan");
  });

  test("must have a name that can be stored", async () => {
    const { queue } = await openHarness();

    expect(() => queue.forApplication("x".repeat(4000))).toThrow(
      "application: is 4,000 characters; the maximum is 200",
    );
  });

  test("lists, searches and resumes only its own jobs, while the owner sees all", async () => {
    const { queue, application, secret } = await openTwoApplications();
    await queue.pause(secret.id);
    await application.submit({ prompt: "own" });

    expect(getPrompts(await application.list())).toEqual(["own"]);
    expect(getPrompts(await application.list({ search: "secret" }))).toEqual([]);
    expect(await application.resumeAll()).toEqual({ resumed: [] });
    expect(getPrompts(await queue.list())).toEqual(["own", "secret"]);
  });

  test("receives neither the events nor the live text of another application's job", async () => {
    const { application, host } = await openTwoApplications();
    const itemsPromise = take(await application.events({ after: 0, text: true }), 1);
    await host.observe(await host.claim(), 1, [{ type: "delta", block: 0, offset: 0, text: "secret" }]);
    const ownJob = await application.submit({ prompt: "own" });
    expect(await itemsPromise).toMatchObject([{ jobId: ownJob.id }]);
  });

  test("is not shown which other application's job holds its directory", async () => {
    const { application, host, cwd } = await openTwoApplications();
    await host.claim();
    expect((await application.submit({ prompt: "own", cwd })).waiting).toBe(
      "its directory is locked by another job",
    );
  });

  test("cannot take over the name of the owner's unfinished job", async () => {
    const { queue, application } = await openTwoApplications();
    await queue.submit({ prompt: "the owner's", name: "deploy" });
    await application.submit({ prompt: "the application's", name: "deploy" });

    expect((await application.get("deploy")).prompt).toBe("the application's");
    expect((await queue.get("deploy")).prompt).toBe("the owner's");
  });
});
