import { describe, expect, test } from "vitest";
import { SHELL, startFirefly } from "../../harness";
import {
  advanceClock,
  createPage,
  delayNextResponse,
  freezeClock,
  getRow,
  HAS_BROWSER,
  openConsole,
  pressButton,
  REJECTED_ACTIVATION,
  shareBrowserInFile,
  waitForText,
} from "../../harness/console";

shareBrowserInFile();

const DESKTOP = { viewport: { width: 1280, height: 800 } };
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

const getButton = (scope, name) => scope.getByRole("button", { name, exact: true }).first();

async function getCenter(button) {
  const { x, y, width, height } = await button.boundingBox();
  return [x + width / 2, y + height / 2];
}

/**
 * Opens the console with a frozen clock, so the page treats all inputs between two calls of `advanceClock` as
 * simultaneous.
 */
async function openFrozenPage(firefly, path, device = DESKTOP) {
  const page = await openConsole(firefly, path, await createPage(device));
  await freezeClock(page);
  const tapAt = ([x, y]) => (device.hasTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
  return { page, tapAt };
}

async function startApprovalRun(stepCount = 2) {
  const firefly = await startFirefly(SHELL);
  await firefly.client.dispatch("pause");
  const steps = Object.fromEntries(
    Array.from({ length: stepCount }, (_, index) => [
      `step${index}`,
      { approval: true, prompt: `echo ${index}` },
    ]),
  );
  const run = await firefly.client.startRun({ source: JSON.stringify({ name: "release", steps }) });
  const listPendingIds = async () => (await firefly.client.approvals()).approvals.map(({ id }) => id);
  return { firefly, run, listPendingIds, requestIds: await listPendingIds() };
}

describe.runIf(HAS_BROWSER)("a button with an activation guard", () => {
  test.each([
    { view: "the Overview", deviceName: "desktop", device: DESKTOP },
    { view: "the Overview", deviceName: "phone", device: PHONE },
    { view: "a run's page", deviceName: "desktop", device: DESKTOP },
    { view: "a run's page", deviceName: "phone", device: PHONE },
  ])("approves one request for a double tap in $view on a $deviceName", async ({ view, device }) => {
    const { firefly, run, listPendingIds, requestIds } = await startApprovalRun();
    const { page, tapAt } = await openFrozenPage(
      firefly,
      view === "the Overview" ? "/" : `/runs/${run.id}`,
      device,
    );
    const firstRow = getRow(page, `Request ${requestIds[0]}`);
    await pressButton(firstRow, "Approve");
    await firstRow.waitFor({ state: "detached" });

    await tapAt(await getCenter(getButton(page, "Approve")));

    await waitForText(page, REJECTED_ACTIVATION);
    expect(await listPendingIds()).toEqual([requestIds[1]]);
    await pressButton(page, "Approve");
    await getButton(page, "Approve").waitFor({ state: "detached" });
    expect(await listPendingIds()).toEqual([]);
  });

  test("rejects a click, a long press and a slow double click after a slow response moves it", async () => {
    const { firefly, listPendingIds, requestIds } = await startApprovalRun(3);
    const { page, tapAt } = await openFrozenPage(firefly, "/");
    const firstRow = getRow(page, `Request ${requestIds[0]}`);
    await firstRow.waitFor();
    const point = await getCenter(getButton(firstRow, "Approve"));
    const report = await delayNextResponse(page, /\/report/);
    await firefly.client.approve(requestIds[0]);
    await report.received;
    await advanceClock(page);
    report.deliver();
    await firstRow.waitFor({ state: "detached" });

    await tapAt(point);
    await waitForText(page, REJECTED_ACTIVATION);
    await page.mouse.down();
    await advanceClock(page);
    await page.mouse.up();
    await waitForText(page, REJECTED_ACTIVATION);
    await advanceClock(page);
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });

    await waitForText(page, REJECTED_ACTIVATION);
    expect(await listPendingIds()).toEqual(requestIds.slice(1));
  });

  test("rejects a click when a dialog that covered it has just closed", async () => {
    const { firefly, listPendingIds, requestIds } = await startApprovalRun();
    const { page, tapAt } = await openFrozenPage(firefly, "/");
    const point = await getCenter(getButton(page, "Approve"));
    await pressButton(getRow(page, `Request ${requestIds[1]}`), "Deny");
    await waitForText(page.getByRole("dialog"), "release/step1");
    await waitForText(page.getByRole("dialog"), "echo 1");
    await advanceClock(page);
    await firefly.client.deny(requestIds[1]);
    await page.getByRole("dialog").waitFor({ state: "detached" });

    await tapAt(point);

    await waitForText(page, REJECTED_ACTIVATION);
    expect(await listPendingIds()).toEqual([requestIds[0]]);
  });

  test("is not confirmed by a repeated or held Enter that opened its dialog", async () => {
    const firefly = await startFirefly();
    await firefly.client.invite({ name: "ada" });
    const { page } = await openFrozenPage(firefly, "/agents");
    await getButton(page, "Revoke").focus();
    await page.keyboard.press("Enter");
    await page.locator("[type=submit]:focus").waitFor();

    await page.keyboard.down("Enter");
    await waitForText(page, REJECTED_ACTIVATION);
    await advanceClock(page);
    await page.keyboard.down("Enter");

    await waitForText(page, REJECTED_ACTIVATION);
    expect((await firefly.client.agents()).agents).toMatchObject([{ access: "invited" }]);
    await page.keyboard.up("Enter");
    await advanceClock(page);
    await page.keyboard.press("Enter");
    await waitForText(getRow(page, "ada"), /^revoked$/);
  });

  test("rejects Enter when the jobs that it applies to have just changed", async () => {
    const firefly = await startFirefly(SHELL);
    await firefly.client.dispatch("pause");
    for (const name of ["first", "second"]) await firefly.client.submit({ name, prompt: "true" });
    await firefly.client.control("second", "cancel");
    const { page } = await openFrozenPage(firefly, "/jobs");
    await page.getByLabel("Select all").check();
    await getButton(page, "Cancel 1").focus();
    await advanceClock(page);
    await firefly.client.control("second", "retry");
    await getButton(page, "Cancel 2").waitFor();

    await page.keyboard.press("Enter");

    await waitForText(page, REJECTED_ACTIVATION);
    expect((await firefly.client.list()).jobs).toMatchObject([{ state: "queued" }, { state: "queued" }]);
  });

  test("accepts a click immediately after the user scrolls", async () => {
    const { firefly, listPendingIds, requestIds } = await startApprovalRun(12);
    const { page, tapAt } = await openFrozenPage(firefly, "/");
    const lastRow = getRow(page, `Request ${requestIds.at(-1)}`);
    await lastRow.waitFor();
    await page.evaluate("document.fonts.ready");
    await advanceClock(page);
    await lastRow.evaluate((element) => {
      element.scrollIntoView({ block: "center" });
      return new Promise((resolve) => addEventListener("scroll", () => resolve(true)));
    });

    await tapAt(await getCenter(getButton(lastRow, "Approve")));

    await lastRow.waitFor({ state: "detached" });
    expect(await listPendingIds()).toEqual(requestIds.slice(0, -1));
  });
});
