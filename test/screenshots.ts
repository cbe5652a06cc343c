// Takes a screenshot of every view of the demo: `pnpm screenshots DIRECTORY`.
import { join } from "node:path";
import { launchBrowser } from "./harness/browser";
import { startDemo } from "./harness/demo";
import { Firefly } from "./harness/firefly";

const SIZES = { wide: { width: 1280, height: 860 }, narrow: { width: 390, height: 844 } };

const outputDirectory = process.argv[2];
if (!outputDirectory) throw new Error("Name a directory for the screenshots.");

const [firefly, browser] = await Promise.all([Firefly.create(), launchBrowser()]);
try {
  const { client, link } = await startDemo(firefly);
  const job = await client.get("retry-backoff");
  const views = {
    overview: "/",
    jobs: "/jobs",
    ...Object.fromEntries(
      ["conversation", "activity", "files", "attempts"].map((tab) => [tab, `/jobs/${job.id}/${tab}`]),
    ),
    workflows: "/workflows",
    run: `/runs/${(await client.runs()).runs[0]?.id}`,
    agents: "/agents",
    monitor: "/monitor",
    conversations: `/conversations/${(await client.conversations()).conversations[0]?.id}`,
  };
  const page = await browser.newPage();
  await page.goto(link);
  await page.getByRole("heading", { name: "Overview" }).waitFor();
  for (const [name, path] of Object.entries(views)) {
    for (const [size, viewport] of Object.entries(SIZES)) {
      await page.setViewportSize(viewport);
      await page.goto(new URL(path, link).href);
      await page.locator("main :is(.rows, .thread):visible").first().waitFor();
      await page.locator(".loading").first().waitFor({ state: "detached" });
      for (const colorScheme of ["light", "dark"] as const) {
        await page.emulateMedia({ colorScheme });
        await page.screenshot({ path: join(outputDirectory, `${name}-${size}-${colorScheme}.png`) });
      }
    }
  }
} finally {
  await browser.close();
  await firefly.dispose();
}
