import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { SHELL, startFirefly } from "../../harness";
import {
  createPage,
  delayNextResponse,
  followLink,
  getRegion,
  getRow,
  HAS_BROWSER,
  openConsole,
  pressButton,
  shareBrowserInFile,
  submitDialog,
  waitForText,
} from "../../harness/console";

shareBrowserInFile();

/** Longer than the page takes to handle an event. */
const SETTLE_MS = 700;

describe.runIf(HAS_BROWSER)("an open console", () => {
  test("misses no change that occurs while a view or its next page is loading", async () => {
    const firefly = await startFirefly(SHELL);
    await firefly.client.dispatch("pause");
    for (let count = 0; count < 31; count++)
      await firefly.client.submit({ name: `job-${count}`, prompt: "true" });
    const page = await openConsole(firefly, "/agents");
    await waitForText(page, "No agents yet");

    for (const [load, name] of [
      [() => followLink(page, "Jobs"), "job-30"],
      [() => pressButton(page, "Show older"), "job-0"],
    ] as const) {
      const delayedResponse = await delayNextResponse(page, /\/v1\/bridge\/jobs\?/);
      await load();
      await delayedResponse.received;
      await firefly.client.control(name, "cancel");
      await page.waitForTimeout(SETTLE_MS);
      delayedResponse.deliver();
      await waitForText(getRow(page, name), "Canceled");
    }
  });

  test("refetches when the response that would show a change is lost", async () => {
    const firefly = await startFirefly(SHELL);
    await firefly.client.dispatch("pause");
    await firefly.client.submit({ name: "only", prompt: "true" });
    const page = await openConsole(firefly, "/jobs");
    await waitForText(getRow(page, "only"), "Queued");
    let requestCount = 0;
    await page.route(/\/v1\/bridge\/jobs\?/, (route) =>
      requestCount++ > 0 ? route.continue() : route.abort(),
    );

    await firefly.client.control("only", "cancel");

    await waitForText(getRow(page, "only"), "Canceled");
  });

  test("reconnects when its event stream stalls, and catches up", async () => {
    const firefly = await startFirefly(SHELL);
    const page = await createPage();
    await page.clock.install();
    let streamCount = 0;
    await page.route(/\/v1\/bridge\/events/, (route) => streamCount++ > 0 && route.continue());
    await openConsole(firefly, "/jobs", page);
    await waitForText(page, "No jobs yet");
    await firefly.client.submit({ name: "unheard", prompt: "true" });

    await page.clock.fastForward(60_000);

    await waitForText(page, "unheard");
  });

  test("keeps text that is typed while a message is being sent", async () => {
    const firefly = await startFirefly();
    await firefly.client.invite({ name: "ada" });
    const page = await openConsole(firefly, "/monitor");
    const messageField = page.getByLabel("Message", { exact: true });
    await messageField.fill("First\nof two");
    const delayedResponse = await delayNextResponse(
      page,
      (url) => url.pathname.endsWith("/messages") && !url.search,
    );
    await pressButton(page, "Send");
    await delayedResponse.received;

    await messageField.pressSequentially(" Second");
    delayedResponse.deliver();

    await page.getByRole("button", { name: "Send", disabled: false }).waitFor();
    expect(await messageField.inputValue()).toBe("Second");
  });

  test("keeps a draft's recipient, and selects no other when that recipient is revoked", async () => {
    const firefly = await startFirefly();
    for (const name of ["ada", "bob"]) await firefly.client.invite({ name });
    const page = await openConsole(firefly, "/monitor");
    const recipientField = page.getByLabel("To", { exact: true });
    const [bob] = await recipientField.selectOption({ label: "bob" });
    await page.getByLabel("Message", { exact: true }).fill("For Bob alone");

    await page.reload();

    expect(await recipientField.inputValue()).toBe(bob);
    await firefly.client.revokeAgent(bob);
    await getRow(page, "bob").waitFor({ state: "detached" });
    expect(await recipientField.inputValue()).toBe("");
  });

  test("keeps a run's inputs when their dialog is closed, until the run has started", async () => {
    const firefly = await startFirefly(SHELL);
    await firefly.client.addWorkflow('name: one\ninputs: [issue]\nsteps:\n  only: { prompt: "true" }');
    const page = await openConsole(firefly, "/workflows");
    const input = page.getByLabel("issue", { exact: true });
    await pressButton(page, "Run");
    await input.fill("A long account");

    await page.keyboard.press("Escape");
    await input.waitFor({ state: "detached" });
    await pressButton(page, "Run");

    expect(await input.inputValue()).toBe("A long account");
    await pressButton(page, "Start the run");
    await waitForText(getRegion(page, "Settings at the start of the run"), "A long account");
    await followLink(page, "Workflows");
    await pressButton(page, "Run");
    expect(await input.inputValue()).toBe("");
  });

  test("does not show the usage of a window that has reset as current", async () => {
    const firefly = await startFirefly();
    const page = await openConsole(firefly, "/jobs");
    const reportedAt = new Date(Date.now() - 3_600_000).toISOString();
    const windows = [{ name: "five_hour", usedPercent: 100, resetsAt: reportedAt }];
    const json = { ...(await firefly.client.status()), usage: [{ login: "claude", reportedAt, windows }] };
    await page.route("**/v1/bridge/status", (route) => route.fulfill({ json }));

    await followLink(page, "Overview");

    await waitForText(getRegion(page, "Usage"), "unknown since it reset 1 h ago");
    expect(await page.getByRole("meter").count()).toBe(0);
  });

  test("reports an invalid edit of the config, although no job has changed", async () => {
    const firefly = await startFirefly();
    const page = await openConsole(firefly, "/jobs");
    await waitForText(page, "No jobs yet");
    await page.waitForTimeout(SETTLE_MS);

    writeFileSync(join(firefly.dataDir, "config.json"), "{");

    await waitForText(page, "The latest edit of the config is not in use");
  });

  test("keeps a new job's settings with its prompt, and shows them", async () => {
    const firefly = await startFirefly(SHELL);
    const page = await openConsole(firefly, "/jobs");
    await pressButton(page, "New job");
    await page.getByLabel("Prompt").fill("kept");
    await page.getByLabel("Profile").selectOption("upper");
    await page.getByText("Checks, commands and schedule").click();
    await page.getByLabel("Check", { exact: true }).fill("true");

    await page.reload();
    await pressButton(page, "New job");

    await page.getByLabel("Check", { exact: true }).waitFor();
    await pressButton(page, "Queue the job");
    await waitForText(page, /^KEPT$/);
    expect((await firefly.client.list()).jobs).toMatchObject([{ profile: "upper", check: "true" }]);
  });

  test("keeps showing a revoked chat's new code after its access is replaced", async () => {
    const firefly = await startFirefly();
    await firefly.client.chatAgent({ name: "chat" });
    await firefly.client.revokeAgent("chat");
    const page = await openConsole(firefly, "/agents");

    const dialog = await submitDialog(getRow(page, "chat"), "Replace access");

    await waitForText(page, /^invited$/);
    await waitForText(dialog, "shown only now");
  });

  test("shows the available action once a job is canceled", async () => {
    const firefly = await startFirefly(SHELL);
    await firefly.client.dispatch("pause");
    const { id } = await firefly.client.submit({ prompt: "true" });
    const page = await openConsole(firefly, `/jobs/${id}`);

    await pressButton(page, "Cancel");

    await waitForText(page, "Retry starts it again");
  });
});
