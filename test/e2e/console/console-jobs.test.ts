import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { ProbeProcess, Repository, SHELL, script, startFirefly } from "../../harness";
import {
  createPage,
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
import { reservePort } from "../../harness/ports";
import { startProject } from "../../harness/project";

shareBrowserInFile();

const listControls = (page) => page.locator(".page-head").getByRole("button").allTextContents();

describe.runIf(HAS_BROWSER)("the console", () => {
  test("shows a job from its form through its result, its diff, its audit and a follow-up", async () => {
    const firefly = await startFirefly({ defaultProfile: "claude" });
    new Repository(firefly);
    const page = await openConsole(firefly, "/jobs");
    await waitForText(page, "No jobs yet");
    const prompt = script({ write: ["a.js", "const answer = 42;\n"] }, { say: "It is **done**." });
    await waitForText(
      await submitDialog(page, "New job", { Prompt: prompt, Directory: "/no/such/directory" }),
      "does not exist",
    );
    await page.getByLabel("Directory", { exact: true }).fill(firefly.work);

    await page.keyboard.press("Control+Enter");

    await page.locator(".markdown strong", { hasText: "done" }).waitFor();
    await followLink(page, "Files");
    await page.locator(".diff-code-insert .token.keyword", { hasText: "const" }).waitFor();
    await waitForText(getRegion(page, "Files that its tools wrote"), "a.js");
    await followLink(page, "Attempts");
    await waitForText(page, "unverified");
    await followLink(page, "Activity");
    await page.locator("summary", { hasText: "a.js" }).click();
    await waitForText(page, "const answer = 42;");
    await page.getByLabel("Raw record").check();
    await waitForText(page, '"type": "tool_result"');
    const [download] = await Promise.all([page.waitForEvent("download"), pressButton(page, "Export")]);
    expect(JSON.parse(readFileSync(await download.path(), "utf8").split("\n")[0]).prompt).toBe(prompt);
    await followLink(page, "Conversation");
    await page.getByLabel("Follow-up").fill(script({ say: "And again." }));
    await pressButton(page, "Send");
    await waitForText(page, "And again.");
    expect(await page.getByLabel("Follow-up").inputValue()).toBe("");
  });

  test("shows live text and held follow-ups, and offers only the controls of the job's state", async () => {
    const firefly = await startFirefly(SHELL);
    const probe = new ProbeProcess(firefly.work);
    await firefly.client.dispatch("pause");
    await firefly.client.submit({
      name: "long",
      prompt: `printf '*%s*' streaming; ${probe.command}`,
      cwd: firefly.work,
    });
    const page = await openConsole(firefly, "/jobs/long");
    await waitForText(page, "Dispatch is paused");

    await firefly.client.dispatch("resume");

    await page.locator(".markdown em", { hasText: "streaming" }).waitFor();
    expect(await listControls(page)).toEqual(["Pause", "Cancel"]);
    await page.getByLabel("Follow-up").fill("true");
    await pressButton(page, "Send");
    await waitForText(page.locator(".thread"), /^Held$/);
    await pressButton(page, "Pause");
    await waitForText(page, "Resume it to continue");
    expect(await listControls(page)).toEqual(["Resume", "Cancel"]);
    await pressButton(page, "Cancel");
    await waitForText(page, /^Canceled$/);
    expect([await listControls(page), await page.getByLabel("Follow-up").count()]).toEqual([["Retry"], 0]);
  });

  test("shows a compaction and an unknown outcome, and lists possible side effects before a retry", async () => {
    const firefly = await startFirefly();
    const probe = new ProbeProcess(firefly.work);
    const prompt = script({ sh: "true", tokens: 900_000 }, { sh: probe.command }, { say: "Second go." });
    // Codex waits only 10 s for a command, so the page loads before the job starts.
    await firefly.client.dispatch("pause");
    const { id } = await firefly.client.submit({ prompt, profile: "codex", cwd: firefly.work });
    const page = await openConsole(firefly, `/jobs/${id}`);
    await waitForText(page, /^Queued$/);
    await firefly.client.dispatch("resume");
    await probe.started;
    await waitForText(page, "The context was compacted");
    await followLink(page, "Activity");
    await waitForText(page, "In progress");
    await pressButton(page, "Cancel");
    await waitForText(page.locator("summary"), "Outcome unknown");

    await pressButton(page, "Retry");

    await waitForText(page.getByRole("dialog"), "Outcome unknown");
    await waitForText(page.getByRole("dialog"), "shell true");
    expect((await firefly.client.get(id)).state).toBe("canceled");
    await pressButton(page, "Retry in a new session");
    await waitForText(page, /^Succeeded$/);
  });

  test("searches, filters and controls in bulk, and keeps the selection and a draft across a restart", async () => {
    const firefly = await startFirefly({ ...SHELL, port: await reservePort() });
    await firefly.client.dispatch("pause");
    for (let count = 0; count < 32; count++)
      await firefly.client.submit({ name: `job-${count}`, prompt: count < 3 ? "true # early" : "true" });
    const page = await openConsole(firefly, "/jobs");
    await pressButton(page, "Show older");
    await getRow(page, "job-0").waitFor();
    await page.getByLabel("Search jobs").fill("EARLY");
    await getRow(page, "job-31").waitFor({ state: "detached" });
    await page.getByLabel("Select all").check();
    await page.getByLabel("Select job-2").uncheck();
    await pressButton(page, "New job");
    await page.getByLabel("Prompt").fill("Half a thought");

    await firefly.crash();
    await waitForText(page, "The service does not respond");
    await firefly.serve();
    await firefly.client.control("job-2", "cancel");

    await waitForText(page, /^Live$/);
    expect(await page.getByLabel("Prompt").inputValue()).toBe("Half a thought");
    await page.keyboard.press("Escape");
    await waitForText(getRow(page, "job-2"), "Canceled");
    await pressButton(page, "Pause 2");
    await pressButton(page, "Resume 2");
    await pressButton(page, "Cancel 2");
    await page.getByLabel("State").selectOption("queued");
    await waitForText(page, "No job matches");
    expect(page.url()).toContain("search=EARLY&state=queued");
  });

  test("shows on its overview the items that need the user with their actions, and gates, usage and the timeline", async () => {
    const firefly = await startFirefly(SHELL);
    const page = await openConsole(firefly);
    const needsYouRegion = getRegion(page, "Needs you");
    await waitForText(needsYouRegion, "Nothing needs you");
    await waitForText(getRegion(page, "Usage"), /^unknown$/);
    const outsidePath = join(firefly.sandbox.root, "outside");
    const steps = [
      { sh: `echo one > ${outsidePath}` },
      { sh: `echo two > ${outsidePath}` },
      { say: "Done", usedPercent: 37 },
    ];
    await firefly.client.submit({ name: "asks", profile: "claude", prompt: script(...steps) });

    await waitForText(needsYouRegion, "echo one");
    await pressButton(needsYouRegion, "Approve");
    await waitForText(needsYouRegion, "echo two");
    await submitDialog(needsYouRegion, "Deny", { "Reason to send to the model": "Once is enough" });
    await waitForText(getRow(getRegion(page, "Succeeded"), "asks"), "Denied");
    await waitForText(getRegion(page, "Usage"), "37% used");
    expect([
      readFileSync(outsidePath, "utf8"),
      firefly.api.requests.at(-1).text.includes("Once is enough"),
    ]).toEqual(["one\n", true]);

    await firefly.client.submit({ name: "limited", profile: "codex", prompt: script({ quota: 1800 }) });
    await waitForText(getRegion(page, "Gates"), /Opens in \d/);
    await getRegion(page, "Timeline")
      .getByRole("img", { name: /Quota wait/ })
      .waitFor();
    await firefly.waitUntilSettled(
      (await firefly.client.submit({ name: "flaky", prompt: "test -f again || { touch again; false; }" })).id,
    );
    await pressButton(page, "Pause dispatch");
    await pressButton(page, "Resume dispatch");
    await page.getByRole("button", { name: "Pause dispatch" }).waitFor();
    await pressButton(getRow(needsYouRegion, "flaky"), "Resume");
    await getRow(getRegion(page, "Succeeded"), "flaky").waitFor();
    await firefly.client.submit({ name: "hopeless", prompt: "false" });
    await pressButton(getRow(needsYouRegion, "hopeless"), "Dismiss");
    await getRow(needsYouRegion, "hopeless").waitFor({ state: "detached" });
  });

  test("on a phone, shows why a check failed, then how to merge, and keeps a form's draft", async () => {
    const { firefly, work } = await startProject(undefined, "shop");
    const { id } = await work("echo > a; echo $((6 * 9)) written", {
      name: "fix",
      check: "test -f c || { test -f b && touch c; touch b; echo $((6 * 7)) failures; false; }",
    });
    await firefly.waitUntilSettled((await firefly.client.control(id, "resume")).id);
    const page = await openConsole(
      firefly,
      "/jobs/fix",
      await createPage({ viewport: { width: 390, height: 844 } }),
    );
    await waitForText(page, "42 failures");
    await waitForText(page, "54 written");
    await waitForText(page, "held until you press Resume");

    await page.getByLabel("Follow-up").fill("echo $((6 * 8)) fixed");
    await pressButton(page, "Send");
    await waitForText(page, /^Held$/);

    await pressButton(page, "Resume");

    await waitForText(page, /git -C .* merge --no-overwrite-ignore firefly\/fix/);
    await waitForText(page, "48 fixed");
    await waitForText(page, "54 written");
    await followLink(page, "Jobs");
    await pressButton(page, "New job");
    await page.locator('datalist option[value$="/shop"]').waitFor({ state: "attached" });
    await page.keyboard.press("Escape");
    await followLink(page, "Overview");
    await waitForText(getRow(getRegion(page, "Succeeded"), "fix"), "in shop");
    await waitForText(getRow(getRegion(page, "Succeeded"), "fix"), /^check passed$/);
    const otherJobs = Array.from({ length: 8 }, () => work("echo > a"));
    await Promise.all([work("echo > d; exit", { after: id }), ...otherJobs]);
    await waitForText(getRow(getRegion(page, "Succeeded"), "fix"), "check passed before later changes");
    await waitForText(getRegion(page, "Succeeded"), "Not checked: the branch has changed");
    await getRegion(page, "Succeeded")
      .getByText(/ merge --no-overwrite-ignore firefly\//)
      .nth(8)
      .waitFor();
    await page.goto(new URL("/agents", page.url()).href);
    await pressButton(page, "Add a resident");
    await page.getByLabel("Name", { exact: true }).fill("ada");
    await page.reload();
    await pressButton(page, "Add a resident");
    expect(await page.getByLabel("Name", { exact: true }).inputValue()).toBe("ada");
  });

  test("saves a template, starts a run, and tracks and controls it on its graph", async () => {
    const firefly = await startFirefly(SHELL);
    const page = await openConsole(firefly, "/workflows");
    const source = `name: pair
inputs: [word]
steps:
  first: { prompt: "test -f {{ inputs.word }} || { touch {{ inputs.word }}; false; }" }
  second: { needs: [first], approval: true, prompt: "ls" }`;
    const editor = await submitDialog(page, "New workflow", {
      "YAML or JSON": source.replace("[first]", "[firts]"),
    });
    await waitForText(editor, /line 5: .*no step "firts"/);
    await editor.getByLabel("YAML or JSON").fill(source);
    await pressButton(editor, "Save the workflow");

    await submitDialog(getRow(page, "pair"), "Run", { word: "marker" });

    const getGraphNode = (name) => page.getByRole("figure").getByRole("link", { name });
    await getGraphNode("first Failed").waitFor();
    await submitDialog(getRow(page, "first"), "Retry");
    await getGraphNode("second Paused").waitFor();
    await firefly.client.dispatch("pause");
    await pressButton(page, "Approve");
    for (const control of ["Pause", "Resume", "Cancel"])
      await pressButton(page.locator(".page-head"), control);
    await getGraphNode("second Canceled").click();
    await waitForText(page.getByRole("heading", { level: 1 }), "pair/second");
  });
});
