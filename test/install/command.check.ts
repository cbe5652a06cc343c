import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { createScratchDirectory } from "@firefly/store/testing";
import { execa } from "execa";
import { expect, test } from "vitest";
import { createFirefly, type Firefly, Machine, script } from "../harness";
import { REPOSITORY } from "../harness/install";
import { createProjectWith, getTarballPath, IS_FULL, installGlobally } from "./npm";

/** npm clones this URL, so only committed changes are tested. */
const GIT_URL = `git+${pathToFileURL(REPOSITORY)}`;

async function expectJobRuns(firefly: Firefly): Promise<void> {
  const prompt = script({ write: ["notes.txt", "hello"] }, { say: "Written." });
  expect(await firefly.run(["run", "--profile", "claude", prompt])).toMatchObject({
    exitCode: 0,
    stdout: "Written.\n",
  });
  expect(readFileSync(join(firefly.work, "notes.txt"), "utf8")).toBe("hello");
}

async function expectConsoleServed({ address }: Firefly): Promise<void> {
  const page = await (await fetch(address.url)).text();
  const assets = page.match(/\/assets\/[^"]+/g) ?? [];
  expect(assets).toContainEqual(expect.stringMatching(/\.js$/));
  for (const asset of assets) {
    const { status, headers } = await fetch(new URL(asset, address.url), { method: "HEAD" });
    expect([status, headers.get("content-type")]).toEqual([200, expect.not.stringContaining("html")]);
  }
}

/** Runs the invitation's command, which downloads the single-file client and joins with it. */
async function expectClientServed(firefly: Firefly): Promise<void> {
  const machine = new Machine(firefly);
  const { command } = await firefly.client.invite({ name: "ada" });
  expect(await machine.spawn(["sh", "-c", command])).toMatchObject({ exitCode: 0 });
  await firefly.client.send("ada", { text: "hello" });
  const { stdout } = await machine.spawn(["sh", "-c", "node firefly-client.mjs inbox firefly-*.json"]);
  expect(JSON.parse(stdout)).toMatchObject({ messages: [{ body: "hello" }] });
}

async function expectCommandWorks(command: string): Promise<void> {
  const firefly = await createFirefly();
  firefly.command = [command];
  await expectJobRuns(firefly);
  await expectConsoleServed(firefly);
  await expectClientServed(firefly);
}

test("the command works from its tarball", async () => {
  await expectCommandWorks(await installGlobally(getTarballPath("firefly")));
});

test.runIf(IS_FULL)("the command works from a git URL, in a project", async () => {
  await expectCommandWorks(
    join(await createProjectWith("--allow-git=all", GIT_URL), "node_modules/.bin/firefly"),
  );
});

test.runIf(IS_FULL)("the command works from a git URL, globally", async () => {
  await expectCommandWorks(await installGlobally("--allow-git=all", "--install-links", GIT_URL));
});

test.runIf(IS_FULL)("a fresh clone starts, and is linked onto the PATH, with only Node and npm", async () => {
  const [clone, prefix] = [createScratchDirectory(), createScratchDirectory()];
  await execa("git", ["clone", REPOSITORY, clone]);
  const { packageManager } = JSON.parse(readFileSync(join(clone, "package.json"), "utf8"));
  // The service runs with no network, so what `start` would download is fetched first.
  await execa("npx", ["-y", packageManager, "install"], { cwd: clone });
  const { stdout: cache } = await execa("npm", ["config", "get", "cache"]);
  const firefly = await createFirefly();
  firefly.command = [join(dirname(process.execPath), "npx"), "-y", packageManager];

  const start = firefly.run(["start"], {
    cwd: clone,
    env: { npm_config_cache: cache, npm_config_offline: "true" },
  });
  for await (const line of createInterface(start.stdout)) if (line.includes("listening")) break;
  start.stdout.resume();
  await execa("npm", ["link", "--ignore-scripts"], { cwd: clone, env: { npm_config_prefix: prefix } });

  firefly.command = [join(prefix, "bin/firefly")];
  await expectJobRuns(firefly);
  await expectConsoleServed(firefly);
  await firefly.json(["stop"]);
  expect((await start).exitCode).toBe(0);
});
