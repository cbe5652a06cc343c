import { describe, expect, test } from "vitest";
import { Repository, SHELL, startFirefly } from "../../harness";
import {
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

const SOURCE_LABEL = "YAML or JSON";
const createSource = (name, prompt = "pwd") => `name: ${name}\nsteps: { only: { prompt: ${prompt} } }`;
const getField = (page, label) => page.getByLabel(label, { exact: true });

async function openWorkflows() {
  const firefly = await startFirefly(SHELL);
  for (const name of ["build", "scratch"]) await firefly.client.addWorkflow(createSource(name));
  const readSource = async (name) => (await firefly.client.workflow(name)).source;
  return { firefly, readSource, page: await openConsole(firefly, "/workflows") };
}

async function closeDialog(page) {
  await pressButton(page, "Close");
  await page.getByRole("dialog").waitFor({ state: "detached" });
}

describe.runIf(HAS_BROWSER)("a form does not overwrite", () => {
  test("a workflow whose name is given in New workflow or in the Edit of another", async () => {
    const { page, readSource } = await openWorkflows();
    const source = createSource("build", "date");

    for (const [scope, opener] of [
      [page, "New workflow"],
      [getRow(page, "scratch"), "Edit"],
    ]) {
      await waitForText(
        await submitDialog(scope, opener, { [SOURCE_LABEL]: source }),
        'named "build" exists',
      );
      expect(await getField(page, SOURCE_LABEL).inputValue()).toBe(source);
      await closeDialog(page);
    }

    expect(await readSource("build")).toBe(createSource("build"));
    expect(await readSource("scratch")).toBe(createSource("scratch"));
  });

  test("a newer version of a workflow, until the user consents to replace that version", async () => {
    const { firefly, page, readSource } = await openWorkflows();
    const draft = createSource("build", "draft");
    await pressButton(getRow(page, "build"), "Edit");
    await getField(page, SOURCE_LABEL).fill(draft);
    await firefly.client.addWorkflow(createSource("build", "second"));

    await pressButton(page, "Save the workflow");
    await waitForText(page.getByRole("alert"), "has a newer version");
    await waitForText(getRegion(page, "Newer version"), "second");

    await page.reload();
    await waitForText(await submitDialog(getRow(page, "build"), "Edit"), "has a newer version");
    expect(await getField(page, SOURCE_LABEL).inputValue()).toBe(draft);
    await getField(page, "Replace it with my draft").check();
    await firefly.client.addWorkflow(createSource("build", "third"));
    await pressButton(page, "Save the workflow");
    await waitForText(getRegion(page, "Newer version"), "third");
    expect(await getField(page, "Replace it with my draft").isChecked()).toBe(false);
    expect(await readSource("build")).toBe(createSource("build", "third"));

    await getField(page, "Replace it with my draft").check();
    await pressButton(page, "Save the workflow");
    await page.getByRole("dialog").waitFor({ state: "detached" });
    expect(await readSource("build")).toBe(draft);
  });

  test("text that is typed while a workflow is being saved, until its draft is discarded", async () => {
    const { page } = await openWorkflows();
    const source = createSource("build", "date");
    await getRow(page, "build").waitFor();
    const response = await delayNextResponse(page, /\/v1\/bridge\/workflows$/);
    await submitDialog(getRow(page, "build"), "Edit", { [SOURCE_LABEL]: source });
    await response.received;
    await getField(page, SOURCE_LABEL).fill(`${source} # later`);

    await Promise.all([
      page.waitForResponse(
        (candidate) => candidate.request().method() === "GET" && candidate.url().endsWith("/workflows"),
      ),
      response.deliver(),
    ]);

    expect(await getField(page, SOURCE_LABEL).inputValue()).toBe(`${source} # later`);
    await pressButton(page, "Discard the draft");
    await expect.poll(() => getField(page, SOURCE_LABEL).inputValue(), { timeout: 30_000 }).toBe(source);
  });

  test("a resident's settings, until the user consents", async () => {
    const firefly = await startFirefly(SHELL);
    await firefly.client.addResident({ name: "helper", profile: "upper", cwd: firefly.work });
    const readSettings = async () => (await firefly.client.agents()).agents[0].resident;
    const page = await openConsole(firefly, "/agents");

    const dialog = await submitDialog(page, "Add a resident", { Name: "Helper", Description: "Reviews" });

    await waitForText(dialog.getByRole("alert"), "A resident named helper exists");
    await waitForText(getRegion(dialog, "Existing resident"), firefly.work);
    expect(await readSettings()).toMatchObject({ profile: "upper", cwd: firefly.work });
    await dialog.getByLabel("Replace all its settings").check();
    await pressButton(dialog, "Add");
    await dialog.waitFor({ state: "detached" });
    expect(await readSettings()).toMatchObject({ profile: "sh", cwd: null });
  });

  test("an agent's unbound setting when its access is replaced", async () => {
    const firefly = await startFirefly();
    await firefly.client.invite({ name: "ada", unbound: true });
    const page = await openConsole(firefly, "/agents");

    await waitForText(await submitDialog(getRow(page, "ada"), "Replace access"), "shown only now");

    expect((await firefly.client.agents()).agents).toMatchObject([{ unbound: true }]);
  });
});

describe.runIf(HAS_BROWSER)("a draft stays with its subject:", () => {
  test("the directory of a workflow or of a new job", async () => {
    const { firefly, page } = await openWorkflows();
    const repository = new Repository(firefly);
    await pressButton(getRow(page, "build"), "Run");
    await getField(page, "Directory").fill(repository.path);
    await closeDialog(page);

    await submitDialog(getRow(page, "scratch"), "Run");
    await getRegion(page, "Steps").waitFor();
    const [{ id }] = (await firefly.client.runs()).runs;
    expect((await firefly.client.run(id)).cwd).not.toBe(repository.path);

    await followLink(page, "Jobs");
    await pressButton(page, "New job");
    expect(await getField(page, "Directory").inputValue()).toBe("");
    await closeDialog(page);
    await submitDialog(page, "New job", {
      Prompt: "true",
      Directory: firefly.sandbox.createDirectory("other"),
    });
    await waitForText(page, /^Succeeded$/);
    await followLink(page, "Overview");
    await pressButton(page, "New job");
    expect(await getField(page, "Directory").inputValue()).toBe("");
    await closeDialog(page);

    await followLink(page, "Workflows");
    await pressButton(getRow(page, "build"), "Run");
    expect(await getField(page, "Directory").inputValue()).toBe(repository.path);
  });

  test("a repository is not reused once the workflow has no worktree", async () => {
    const { firefly, page } = await openWorkflows();
    await firefly.client.addWorkflow(`${createSource("build")}\nworktree: true`);
    await page.reload();
    await pressButton(getRow(page, "build"), "Run");
    await getField(page, "Directory").fill(firefly.work);

    await firefly.client.addWorkflow(createSource("build"));
    await page.reload();
    await pressButton(getRow(page, "build"), "Run");

    expect(await getField(page, "Directory").inputValue()).toBe("");
  });

  test("a message does not pass from its default recipient to the next agent", async () => {
    const firefly = await startFirefly();
    for (const name of ["ada", "bob"]) await firefly.client.invite({ name });
    const page = await openConsole(firefly, "/monitor");
    await getField(page, "Message").fill("For the default recipient");

    await firefly.client.revokeAgent(await getField(page, "To").inputValue());
    await page.reload();

    expect(await getField(page, "To").inputValue()).toBe("");
  });
});
