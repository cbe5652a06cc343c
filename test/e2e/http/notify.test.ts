import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { SHELL, script, startFirefly } from "../../harness";
import { startReceiver } from "../../harness/receiver";

test("a job's end is notified without its prompt or result, unless the target sets `includeText`", async () => {
  const [plain, full, phone] = [await startReceiver(), await startReceiver(), await startReceiver()];
  const notify = [
    { url: plain.url },
    { url: full.url, includeText: true, headers: { authorization: "Bearer made-up" } },
    { url: phone.url, format: "ntfy" },
  ];
  const firefly = await startFirefly({ ...SHELL, notify });

  const job = await firefly.json(["run", "echo PRIVATE", "--name", "nightly"]);

  const { body } = await plain.take();
  expect(JSON.parse(body)).toMatchObject({ event: "job.succeeded", job: { id: job.id, name: "nightly" } });
  expect(body).not.toContain("PRIVATE");
  const notification = await full.take();
  expect(JSON.parse(notification.body).detail).toMatchObject({ prompt: "echo PRIVATE", result: "PRIVATE\n" });
  expect(notification.headers.authorization).toBe("Bearer made-up");
  expect((await phone.take()).body).toBe("Job nightly succeeded.");
});

test("an approval request and a closed gate are notified, and a pause that ends automatically is not", async () => {
  const hook = await startReceiver();
  const firefly = await startFirefly({ ...SHELL, notify: [{ url: hook.url }] });
  const takeNotification = async () => JSON.parse((await hook.take()).body);

  await firefly.client.submit({ profile: "claude", prompt: script({ sh: "npm publish" }) });
  const approvalNotification = await takeNotification();
  await firefly.client.submit({ profile: "codex", prompt: script({ quota: 3600 }) });
  const gateNotification = await takeNotification();
  await firefly.client.submit({ prompt: "false" });

  expect(approvalNotification.event).toBe("approval.requested");
  expect(JSON.stringify(approvalNotification)).not.toContain("npm publish");
  expect(gateNotification).toMatchObject({ event: "gate.closed", gate: { name: "codex", reason: "quota" } });
  expect(await takeNotification()).toMatchObject({
    event: "job.failed",
    text: expect.stringContaining("firefly retry"),
  });
});

test("a receiver that hangs or fails delays no job, and receives every notification in order, across a crash", async () => {
  const hook = await startReceiver();
  const firefly = await startFirefly({ ...SHELL, notify: [{ url: hook.url, format: "text" }] });
  await firefly.json(["run", "true", "--name", "first"]);
  await hook.take(null);
  await firefly.json(["run", "true", "--name", "second"]);

  await firefly.crash();
  await firefly.serve();

  const notifications = [await hook.take(503), await hook.take(), await hook.take()];
  expect(notifications.map(({ body }) => body.split(" ")[1])).toEqual(["first", "first", "second"]);
  await firefly.json(["stop"]);
  const log = readFileSync(join(firefly.dataDir, "service.log"), "utf8");
  expect(log).toContain("status 503");
  expect(log).not.toContain("secret-topic");
});

test("the operator is not notified of their own dispatch pause, or of each step that they canceled", async () => {
  const hook = await startReceiver();
  const { client } = await startFirefly({ ...SHELL, notify: [{ url: hook.url, format: "text" }] });
  const source = JSON.stringify({ name: "w", steps: { a: { prompt: "true" }, b: { prompt: "true" } } });

  await client.dispatch("pause");
  await client.controlRun((await client.startRun({ source })).id, "cancel");
  await client.dispatch("resume");
  await client.submit({ prompt: "true", name: "next" });

  expect((await hook.take()).body).toBe("Job next succeeded.");
});
