import { once } from "node:events";
import { readdirSync } from "node:fs";
import { AttemptPage, AuditPage, Job, JobPage, MessagePage } from "@firefly/api";
import { describe, expect, test } from "vitest";
import { ProbeProcess, startFirefly } from "../../harness";
import { readFrames, requestJson, sendRequest } from "../../harness/http";

const JOBS = "/v1/bridge/jobs";
const EVENTS = "/v1/bridge/events";

const startWithProfiles = () =>
  startFirefly({ defaultProfile: "upper", profiles: { sh: { provider: "command", command: ["sh"] } } });

const runJob = async (firefly, request) =>
  firefly.waitUntilSettled((await firefly.client.submit(request)).id);

/** Sends a GET to `path`, and parses the body with `shape`, the schema that the OpenAPI document declares. */
const getAndParse = async (firefly, path, shape) =>
  shape.parse((await requestJson(firefly, `GET ${path}`)).body);

describe("jobs", () => {
  test("a job with no directory runs in an empty workspace, and `wait` returns with its result", async () => {
    const firefly = await startWithProfiles();

    const { status, body } = await requestJson(firefly, `POST ${JOBS}`, { body: { prompt: "hello" } });
    const job = await getAndParse(firefly, `${JOBS}/${body.id}?wait=60`, Job);

    expect({ status, state: body.state }).toEqual({ status: 201, state: "queued" });
    expect(job).toMatchObject({ state: "succeeded", result: "HELLO", attemptCount: 1, usage: null });
    expect(readdirSync(job.cwd)).toEqual([]);
    expect(job.cwd).not.toContain(`${firefly.dataDir}/`);
  });

  test("a job is found by its id, its short id and its name", async () => {
    const firefly = await startWithProfiles();
    const { id, name } = await firefly.client.submit({ prompt: "hello", name: "fix/é 100%?" });

    for (const reference of [id, id.slice(-12), name]) {
      expect(await getAndParse(firefly, `${JOBS}/${encodeURIComponent(reference)}`, Job)).toMatchObject({
        id,
      });
    }
  });

  test("`wait` returns the job's current state on timeout, and returns early on a pause", async () => {
    const firefly = await startWithProfiles();
    await firefly.client.dispatch("pause");
    const { id } = await firefly.client.submit({ prompt: "hello" });

    const longWait = getAndParse(firefly, `${JOBS}/${id}?wait=60`, Job);
    const shortWait = await getAndParse(firefly, `${JOBS}/${id}?wait=0.01`, Job);
    await firefly.client.control(id, "pause");

    expect(shortWait).toMatchObject({ state: "queued", waiting: expect.stringContaining("dispatch") });
    expect(await longWait).toMatchObject({ state: "paused", reason: "operator" });
  });

  test("each control responds with the job, and a forbidden control with 409 and an alternative", async () => {
    const firefly = await startWithProfiles();
    await firefly.client.dispatch("pause");
    const { id } = await firefly.client.submit({ prompt: "hello" });
    const sendControl = (name) => requestJson(firefly, `POST ${JOBS}/${id}/${name}`);

    expect(await sendControl("pause")).toMatchObject({ status: 200, body: { id, state: "paused" } });
    expect(await sendControl("resume")).toMatchObject({ status: 200, body: { id, state: "queued" } });
    expect(await sendControl("cancel")).toMatchObject({ status: 200, body: { id, state: "canceled" } });
    expect(await sendControl("resume")).toEqual({
      status: 409,
      body: {
        code: "STATE_CONFLICT",
        message: expect.stringContaining("is canceled"),
        suggestedActions: [{ code: "retry_job", jobId: id }],
        request_id: expect.any(String),
      },
    });
    expect(await sendControl("retry")).toMatchObject({ status: 200, body: { id, state: "queued" } });
    await expect(firefly.client.submit({ prompt: "hello", cwd: "relative" })).rejects.toMatchObject({
      field: "cwd",
    });
  });

  test("resuming all resumes only the jobs that were paused for the given reason", async () => {
    const firefly = await startWithProfiles();
    const probe = new ProbeProcess(firefly.work);
    const running = await firefly.client.submit({ prompt: probe.command, profile: "sh", cwd: firefly.work });
    await probe.started;
    await firefly.client.dispatch("pause");
    await firefly.waitUntilSettled(running.id);
    await firefly.client.control((await firefly.client.submit({ prompt: "hello" })).id, "pause");

    const { body } = await requestJson(firefly, `POST ${JOBS}/resume`, { body: { reason: "dispatch" } });

    expect(body).toEqual({ resumed: [running.id] });
  });

  test("a follow-up adds to the messages, the attempts and the audit, which are all paged", async () => {
    const firefly = await startWithProfiles();
    const { id } = await runJob(firefly, { prompt: "one" });
    await requestJson(firefly, `POST ${JOBS}/${id}/messages`, { body: { text: "two" } });
    await firefly.waitUntilSettled(id);

    async function readAllPages(records, shape, cursor) {
      const page = await getAndParse(firefly, `${JOBS}/${id}/${records}?limit=1${cursor ?? ""}`, shape);
      expect(page[records].length).toBeLessThanOrEqual(1);
      const remainingRecords = page.next ? await readAllPages(records, shape, `&cursor=${page.next}`) : [];
      return [...page[records], ...remainingRecords];
    }

    expect(await readAllPages("messages", MessagePage)).toMatchObject([
      { text: "one", delivery: "answered", answer: "ONE" },
      { text: "two", delivery: "answered", answer: "TWO" },
    ]);
    expect(await readAllPages("attempts", AttemptPage)).toMatchObject([
      { number: 1, state: "succeeded" },
      { number: 2, state: "succeeded" },
    ]);
    expect(await readAllPages("audit", AuditPage)).toMatchObject([
      { attempt: 1, type: "started", messages: [1] },
      { attempt: 1, type: "text", text: "ONE" },
      { attempt: 2, type: "started", messages: [2] },
      { attempt: 2, type: "text", text: "TWO" },
    ]);
  });
});

describe("the list", () => {
  const listPrompts = ({ jobs }) => jobs.map(({ prompt }) => prompt);

  test("is newest first, and a job that is added between pages does not shift them", async () => {
    const firefly = await startWithProfiles();
    for (const prompt of ["a", "b", "c"]) await firefly.client.submit({ prompt });

    const first = await getAndParse(firefly, `${JOBS}?limit=2`, JobPage);
    await firefly.client.submit({ prompt: "d" });
    const second = await getAndParse(firefly, `${JOBS}?limit=2&cursor=${first.next}`, JobPage);

    expect([listPrompts(first), listPrompts(second), second.next]).toEqual([["c", "b"], ["a"], null]);
  });

  test("filters by state, and by text in which no character is a wildcard", async () => {
    const firefly = await startWithProfiles();
    await runJob(firefly, { prompt: "100% done" });
    await runJob(firefly, { prompt: "exit 100", profile: "sh" });

    expect(listPrompts(await firefly.client.list({ state: "failed" }))).toEqual(["exit 100"]);
    expect(listPrompts(await firefly.client.list({ search: "100%" }))).toEqual(["100% done"]);
    expect(listPrompts(await firefly.client.list({ search: "_" }))).toEqual([]);
  });

  test("truncates a long prompt and result, and sets `truncated`", async () => {
    const firefly = await startWithProfiles();
    await runJob(firefly, { prompt: "x".repeat(10_000) });

    const page = await firefly.client.list();

    expect(page.jobs).toMatchObject([{ truncated: true }]);
    expect(JSON.stringify(page).length).toBeLessThan(2000);
  });
});

describe("Idempotency-Key", () => {
  const post = (firefly, path, body) =>
    requestJson(firefly, `POST ${path}`, { body, headers: { "idempotency-key": "once" } });

  test("concurrent submissions create one job, and a different request with the key is a conflict", async () => {
    const firefly = await startWithProfiles();

    const responses = await Promise.all([1, 2, 3].map(() => post(firefly, JOBS, { prompt: "hello" })));
    const other = await post(firefly, JOBS, { prompt: "something else" });

    const { jobs } = await firefly.client.list();
    expect(jobs).toHaveLength(1);
    for (const response of responses)
      expect(response).toMatchObject({ status: 201, body: { id: jobs[0].id } });
    expect(other).toMatchObject({ status: 409, body: { code: "IDEMPOTENCY_CONFLICT" } });
  });

  test("a refused request does not consume the key", async () => {
    const firefly = await startWithProfiles();

    expect(await post(firefly, JOBS, { prompt: "hello", profile: "typo" })).toMatchObject({ status: 422 });
    expect(await post(firefly, JOBS, { prompt: "hello" })).toMatchObject({ status: 201 });
  });

  test.each([
    ["messages", { text: "exit 0" }, "exit 0"],
    ["retry", {}, "exit 1"],
  ])("a repeated POST to a job's %s runs nothing again", async (route, body, prompt) => {
    const firefly = await startWithProfiles();
    const { id } = await runJob(firefly, { prompt, profile: "sh" });

    await post(firefly, `${JOBS}/${id}/${route}`, body);
    const settled = await firefly.waitUntilSettled(id);

    expect(settled.attemptCount).toBe(2);
    expect(await post(firefly, `${JOBS}/${id}/${route}`, body)).toEqual({ status: 200, body: settled });
  });
});

describe("events", () => {
  test("each has an id, and Last-Event-ID replays exactly the events after that id", async () => {
    const firefly = await startWithProfiles();
    const liveStream = await sendRequest(firefly, `GET ${EVENTS}`);
    await firefly.client.submit({ prompt: "hello" });
    const frames = await readFrames(liveStream, "job.succeeded");

    const resumed = await sendRequest(firefly, `GET ${EVENTS}`, {
      headers: { "last-event-id": frames[0].id },
    });

    expect(liveStream.headers["content-type"]).toContain("text/event-stream");
    expect(frames.map(({ event }) => event).filter((event) => event !== "job.activity")).toEqual([
      "job.queued",
      "job.running",
      "job.succeeded",
    ]);
    expect(await readFrames(resumed, "job.succeeded")).toEqual(frames.slice(1));
  });

  test("a stream that is closed before its first event has an id to resume from", async () => {
    const firefly = await startWithProfiles();
    await firefly.client.dispatch("pause");
    const closedStream = await sendRequest(firefly, `GET ${EVENTS}`);
    const [firstChunk] = await once(closedStream, "data");
    closedStream.destroy();
    await firefly.client.submit({ prompt: "in the gap" });

    const [, id] = /^id: (\d+)$/m.exec(firstChunk);
    const resumed = await sendRequest(firefly, `GET ${EVENTS}`, { headers: { "last-event-id": id } });

    expect(await readFrames(resumed, "job.queued")).toHaveLength(1);
  });

  test("`job` filters out other jobs, and `text=1` adds live text that does not advance the cursor", async () => {
    const firefly = await startWithProfiles();
    await firefly.client.dispatch("pause");
    const { id } = await firefly.client.submit({ prompt: "mine" });
    const stream = await sendRequest(firefly, `GET ${EVENTS}?job=${id}&text=1`);
    await firefly.client.submit({ prompt: "another" });
    await firefly.client.dispatch("resume");

    const [gate, ...frames] = await readFrames(stream, "job.succeeded");

    expect(gate.event).toBe("gate.opened");
    expect(new Set(frames.map(({ data }) => data.jobId))).toEqual(new Set([id]));
    expect(frames.filter(({ event }) => event === "text")).toEqual([
      { event: "text", data: expect.objectContaining({ attempt: 1, offset: 0, text: "MINE" }) },
    ]);
  });

  test("a cursor that is not in the feed gets 410", async () => {
    const firefly = await startWithProfiles();

    const response = await requestJson(firefly, `GET ${EVENTS}`, { headers: { "last-event-id": "999999" } });

    expect(response).toMatchObject({ status: 410, body: { code: "CURSOR_EXPIRED" } });
  });
});
