import type { Browser } from "playwright-core";
import type { Calls } from "./calls";
import type { Workload } from "./workload";

const IS_RENDERED_SCRIPT = `document.querySelector("h1") !== null && !document.body.textContent.includes("Loading…")`;

export async function createViewCalls(
  { firefly, run, conversation }: Workload,
  browser: Browser,
): Promise<Calls> {
  // The Content Security Policy would block the script that polls the page.
  const page = await browser.newPage({ bypassCSP: true });
  await page.goto((await firefly.client.signInLink()).url);
  await page.getByRole("heading", { name: "Overview" }).waitFor();
  const paths = {
    overview: "/",
    jobs: "/jobs",
    conversation: "/jobs/talk",
    activity: "/jobs/busy/activity",
    files: "/jobs/edit/files",
    workflows: "/workflows",
    run: `/runs/${run}`,
    agents: "/agents",
    monitor: "/monitor",
    messages: `/conversations/${conversation}`,
  };
  const createOpenCall = (path: string) => async () => {
    await page.goto(firefly.address.url + path, { waitUntil: "commit" });
    await page.waitForFunction(IS_RENDERED_SCRIPT);
  };
  return Object.fromEntries(Object.entries(paths).map(([name, path]) => [name, createOpenCall(path)]));
}
