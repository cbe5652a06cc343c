import type { Browser, BrowserContextOptions, Locator, Page } from "playwright-core";
import { afterAll, expect, onTestFinished } from "vitest";
import { CHROMIUM, launchBrowser } from "./browser";
import type { Firefly } from "./firefly";

export const HAS_BROWSER: boolean =
  CHROMIUM !== undefined || process.env.FIREFLY_REQUIRE_CHROMIUM !== undefined;
if (!HAS_BROWSER) console.warn("SKIPPING the console's tests: Chromium is not on the PATH.");

export const REJECTED_ACTIVATION = "A press was ignored";

/** Injects the clock that the console's activation guard reads. */
const CLOCK_SCRIPT = `{
  const readRealTime = performance.now.bind(performance);
  let frozenTime;
  globalThis.testClock = { offsetMs: 0, freeze: () => void (frozenTime = readRealTime()) };
  performance.now = () => (frozenTime ?? readRealTime()) + testClock.offsetMs;
  Object.defineProperty(Event.prototype, "timeStamp", { configurable: true, get: () => performance.now() });
}`;

let browser: Promise<Browser> | undefined;

/**
 * Registers an `afterAll` hook that closes the browser shared by a file's tests. The first `createPage` call launches
 * that browser.
 */
export function shareBrowserInFile(): void {
  afterAll(async () => {
    await (await browser)?.close();
    browser = undefined;
  });
}

/**
 * Opens a page in a new browser context. The test fails on an uncaught error, a Content Security Policy violation, or a
 * request to another host.
 */
export async function createPage(options?: BrowserContextOptions): Promise<Page> {
  browser ??= launchBrowser();
  const context = await (await browser).newContext({
    permissions: ["clipboard-read", "clipboard-write"],
    // Without a GPU, the endless animation of a running job's indicator uses CPU time for every frame.
    reducedMotion: "reduce",
    ...options,
  });
  await context.addInitScript(CLOCK_SCRIPT);
  const violations: string[] = [];
  context.on("weberror", (webError) => violations.push(webError.error().message));
  context.on(
    "console",
    (message) => message.text().includes("Content Security Policy") && violations.push(message.text()),
  );
  context.on(
    "request",
    (request) => /^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url()) || violations.push(request.url()),
  );
  onTestFinished(async () => {
    await context.close();
    expect(violations).toEqual([]);
  });
  return context.newPage();
}

/** Signs in to the console and navigates to `path`, in `existingPage` or a new page. */
export async function openConsole(firefly: Firefly, path = "/", existingPage?: Page): Promise<Page> {
  const page = existingPage ?? (await createPage());
  await page.goto((await firefly.client.signInLink()).url.replace("/#", `${path}#`));
  await page.getByRole("navigation", { name: "Views" }).waitFor();
  return page;
}

/** Withholds the next response from `url` until `deliver` is called. `received` resolves when the service has sent it. */
export async function delayNextResponse(
  page: Page,
  url: Parameters<Page["route"]>[0],
): Promise<{ received: Promise<void>; deliver(): void }> {
  const [receipt, delivery] = [Promise.withResolvers<void>(), Promise.withResolvers<void>()];
  let isIntercepted = false;
  // The route stays registered, because removing it would change the browser's interception during the page's next
  // request.
  await page.route(url, async (route) => {
    if (isIntercepted) return route.fallback();
    isIntercepted = true;
    const response = await route.fetch();
    receipt.resolve();
    await delivery.promise;
    await route.fulfill({ response });
  });
  return { received: receipt.promise, deliver: delivery.resolve };
}

type Scope = Page | Locator;

/** Advances the page's monotonic clock by 1 s, the time that a user takes to read the page. Timers are not affected. */
export async function advanceClock(page: Page): Promise<void> {
  await page.evaluate("testClock.offsetMs += 1000");
}

/** Stops the page's monotonic clock, so that no time passes between two inputs on a slow machine either. */
export async function freezeClock(page: Page): Promise<void> {
  await page.evaluate("testClock.freeze()");
}

/** Clicks `button` after advancing the clock, and repeats the click while the page reports `REJECTED_ACTIVATION`. */
async function clickButton(button: Locator): Promise<void> {
  const page = button.page();
  do {
    await button.waitFor();
    await advanceClock(page);
    await button.click();
  } while (await page.getByText(REJECTED_ACTIVATION).isVisible());
}

export function pressButton(scope: Scope, name: string): Promise<void> {
  return clickButton(scope.getByRole("button", { name, exact: true }));
}

export function followLink(scope: Scope, name: string): Promise<void> {
  return scope.getByRole("link", { name, exact: true }).first().click();
}

export function waitForText(scope: Scope, text: string | RegExp): Promise<void> {
  return scope.getByText(text).first().waitFor();
}

export function getRow(scope: Scope, name: string): Locator {
  return scope.getByRole("listitem", { name, exact: true });
}

export function getRegion(scope: Scope, name: string): Locator {
  return scope.getByRole("region", { name, exact: true });
}

/**
 * Presses the button named `opener`, fills `fields` by label in the dialog that opens, and submits it. Returns the
 * dialog.
 */
export async function submitDialog(
  scope: Scope,
  opener: string,
  fields: Record<string, string> = {},
): Promise<Locator> {
  await pressButton(scope, opener);
  const dialog = ("page" in scope ? scope.page() : scope).getByRole("dialog");
  for (const [label, text] of Object.entries(fields))
    await dialog.getByLabel(label, { exact: true }).fill(text);
  await clickButton(dialog.locator("[type=submit]"));
  return dialog;
}
