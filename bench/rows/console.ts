import type { Browser, Page } from "playwright-core";
import { launchBrowser } from "../../test/harness/browser";
import { Firefly } from "../../test/harness/firefly";
import { createBusyPrompt, seedHistory } from "../history";
import { printRatio, printSummaries } from "../report";
import { measureElapsedMs, runInterleaved } from "../rounds";
import { withScratchDirectory } from "../scratch";

interface Size {
  jobs: number;
  toolCalls: number;
}

const SMALL: Size = { jobs: 10, toolCalls: 10 };
const LARGE: Size = { jobs: 100_000, toolCalls: 5000 };
const BUSY_JOB = "busy";
const MAX_SCRIPT_KB = 200;

const VIEWS = [
  { title: "the list of jobs", path: "/jobs", row: "li.job", count: "jobs" },
  { title: "a job's activity", path: `/jobs/${BUSY_JOB}/activity`, row: "li.entry", count: "toolCalls" },
  { title: "a job's conversation", path: `/jobs/${BUSY_JOB}`, row: ".markdown", count: "toolCalls" },
] as const;

export function run(): Promise<void> {
  return withScratchDirectory(async (directory) => {
    const browser = await launchBrowser();
    const [small, large] = [await Firefly.create({}, directory), await Firefly.create({}, directory)];
    try {
      await compareViews(
        await openSignedInPage(browser, small, SMALL),
        await openSignedInPage(browser, large, LARGE),
      );
      const kilobytes = Math.round((await measureScriptBytes(browser, small)) / 1000);
      const targetResult = kilobytes <= MAX_SCRIPT_KB ? "met" : "MISSED";
      console.log(
        `\nCompressed script on the first page: ${kilobytes} KB, goal ${MAX_SCRIPT_KB} ${targetResult}`,
      );
    } finally {
      await Promise.all([browser.close(), small.dispose(), large.dispose()]);
    }
  });
}

async function compareViews(small: Page, large: Page): Promise<void> {
  for (const { title, path, row, count } of VIEWS) {
    const createTrial = (page: Page, size: Size) => ({
      name: `${size[count]} ${count === "jobs" ? "jobs" : "tool calls"}`,
      measure: () =>
        measureElapsedMs(async () => {
          await page.goto(new URL(path, page.url()).href, { waitUntil: "commit" });
          // A locator would poll only at increasing intervals.
          await page.waitForFunction(`document.querySelector(${JSON.stringify(row)}) !== null`);
        }),
    });
    const [smallResult, largeResult] = await runInterleaved(
      [createTrial(small, SMALL), createTrial(large, LARGE)],
      {
        warmUps: 2,
        rounds: 11,
      },
    );
    printSummaries(`Milliseconds to open ${title}`, [smallResult, largeResult]);
    printRatio(largeResult, smallResult, { better: "lower", goal: 1.5 });
  }
}

async function openSignedInPage(browser: Browser, firefly: Firefly, size: Size): Promise<Page> {
  const busyRequest = { prompt: createBusyPrompt(size.toolCalls), name: BUSY_JOB };
  await seedHistory(firefly, {
    jobs: size.jobs,
    seedExtra: async (queue) => queue.wait((await queue.submit(busyRequest)).id),
  });
  await firefly.serve();
  // The Content Security Policy would block the script that waits for the first row.
  const page = await browser.newPage({ bypassCSP: true });
  await openOverview(page, firefly);
  return page;
}

async function openOverview(page: Page, { client }: Firefly): Promise<void> {
  await page.goto((await client.signInLink()).url);
  await page.getByRole("heading", { name: "Overview" }).waitFor();
}

/** Measures the bytes of script sent over the network to a browser with an empty cache. */
async function measureScriptBytes(browser: Browser, firefly: Firefly): Promise<number> {
  const page = await browser.newPage();
  const sizes: Promise<number>[] = [];
  page.on("request", (request) => {
    if (request.resourceType() === "script")
      sizes.push(request.sizes().then((size) => size.responseBodySize));
  });
  await openOverview(page, firefly);
  return (await Promise.all(sizes)).reduce((sum, bytes) => sum + bytes, 0);
}
