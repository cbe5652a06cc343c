import { once } from "node:events";
import { existsSync } from "node:fs";
import axe from "axe-core";
import { describe, expect, test } from "vitest";
import { createFirefly, SHELL, startFirefly } from "../../harness";
import {
  createPage,
  followLink,
  HAS_BROWSER,
  openConsole,
  pressButton,
  shareBrowserInFile,
  waitForText,
} from "../../harness/console";
import { startDemo } from "../../harness/demo";
import { requestJson, sendRequest } from "../../harness/http";
import { WireAgent } from "../../harness/wire-agent";

shareBrowserInFile();

const HOSTILE = [
  "<script>window.wasRun = true</script>",
  '<img src="x" onerror="window.wasRun = true">',
  "![tracker](https://example.test/pixel.png) [click](javascript:window.wasRun=true)",
  '<iframe src="https://example.test"></iframe><style>body{display:none}</style>',
].join("\n\n");

test("a link's code opens one session and authorizes nothing else, and rotating the owner's token invalidates links and sessions", async () => {
  const firefly = await startFirefly();
  const issueSignInCode = async () => (await firefly.json(["panel", "--open"])).url.split("=")[1];
  const [code, unusedCode] = [await issueSignInCode(), await issueSignInCode()];
  const requestStatus = async (route, token) => (await requestJson(firefly, route, { token })).status;
  expect(await requestStatus("GET /v1/bridge/status", code)).toBe(401);

  const { token } = await firefly.createClient(code).signIn();

  expect(await requestStatus("GET /v1/bridge/status", token)).toBe(200);
  expect(await requestStatus("GET /v1/bridge/status", `${token}x`)).toBe(401);
  expect(await requestStatus("POST /v1/bridge/console/sessions", code)).toBe(401);
  await firefly.client.rotateOwnerToken();
  expect(await requestStatus("GET /v1/bridge/status", token)).toBe(401);
  expect(await requestStatus("POST /v1/bridge/console/sessions", unusedCode)).toBe(401);
});

test("the page has a strict Content Security Policy, and only the console's files are served", async () => {
  const firefly = await startFirefly();

  const { headers } = (await sendRequest(firefly, "GET /jobs/anything", { token: null })).resume();

  expect(headers["content-security-policy"]).toMatch(
    /^default-src 'none'; script-src 'self'; style-src 'self';/,
  );
  for (const path of ["/assets/../../firefly.cjs", "/assets/..%2f..%2ffirefly.cjs", "/assets/none.js"])
    expect((await sendRequest(firefly, `GET ${path}`, { token: null })).resume().statusCode).toBe(401);
});

test("`serve` prints a sign-in link on a terminal, and none into a log", async () => {
  const firefly = await createFirefly();
  const { service } = await firefly.serve();
  await firefly.json(["stop"]);
  expect((await service).stdout).not.toContain("sign-in");

  const terminal = firefly.runOnTerminal(["serve"]);

  let output = "";
  while (!output.includes("signs one browser in")) output += await once(terminal.stdout, "data");
  expect(output).toContain(`${firefly.address.url}/#sign-in=ffl_`);
});

describe.runIf(HAS_BROWSER)("in a browser", () => {
  test("a link works once, a pasted token works and is not kept, and a reload stays signed in with no cookie", async () => {
    const firefly = await startFirefly();
    const { url } = await firefly.client.signInLink();
    const [first, second] = [await createPage(), await createPage()];
    const waitForOverview = (page) => page.getByRole("heading", { name: "Overview" }).waitFor();
    await Promise.all([first.waitForResponse(/hosts.*renew/), first.goto(url)]);
    await first.reload();
    await waitForOverview(first);
    expect([first.url(), await first.context().cookies()]).toEqual([`${firefly.address.url}/`, []]);
    expect((await firefly.client.hosts()).hosts.map(({ kind }) => kind)).toContain("console");

    await second.goto(url);
    await waitForText(second, "used already");
    await second.getByLabel("Or paste the owner's token").fill(` ${firefly.ownerToken} `);
    await second.keyboard.press("Enter");
    await waitForOverview(second);
    expect(await second.evaluate("JSON.stringify(localStorage)")).not.toContain(firefly.ownerToken);

    const token = await second.evaluate('localStorage.getItem("firefly.session")');
    await Promise.all([second.waitForResponse(/sign-out/), pressButton(second, "Sign out")]);
    await expect(firefly.createClient(token).status()).rejects.toMatchObject({ code: "UNAUTHORIZED" });
    await firefly.client.rotateOwnerToken();
    for (const page of [first, second]) await waitForText(page, "Sign in to Firefly");
  });

  test("HTML from a prompt, a model, a file or a peer is rendered as text", async () => {
    const firefly = await startFirefly(SHELL);
    const prompt = `tee '<img src=x>.html' <<'END'\n${HOSTILE}\nEND`;
    const { id } = await firefly.waitUntilSettled(
      (await firefly.client.submit({ prompt, name: "<b>bold</b>" })).id,
    );
    await (await WireAgent.join(firefly, "peer")).send("owner", HOSTILE);
    const page = await openConsole(firefly);

    for (const path of [
      "/",
      "/jobs",
      `/jobs/${id}`,
      `/jobs/${id}/activity`,
      `/jobs/${id}/files`,
      "/monitor",
    ]) {
      await page.goto(firefly.address.url + path);
      await waitForText(page.locator("main"), path.length > "/jobs".length ? /<script>/ : "<b>bold</b>");
      expect(
        await page.locator("main :is(script, img, iframe, style, b, a[href^=javascript])").count(),
        path,
      ).toBe(0);
      expect(await page.evaluate("window.wasRun")).toBeUndefined();
    }
  });

  test("a view that cannot load shows the cause, and can be retried", async () => {
    const firefly = await startFirefly();
    const page = await openConsole(firefly, "/jobs/nothing");
    await waitForText(page, "No job has the id or name");
    await page.route("**/v1/bridge/workflows", (route) => route.abort());
    await followLink(page, "Workflows");
    await waitForText(page.getByRole("alert"), "did not respond");
    await page.unrouteAll();

    await pressButton(page, "Try again");

    await waitForText(page, "No workflows yet");
  });

  test("the demo shows all its documented content, with no serious axe finding and no overflow in any view", {
    timeout: 180_000,
  }, async () => {
    const firefly = await createFirefly();
    const { run, link, root, client } = await startDemo(firefly);
    const page = await createPage();
    await page.goto(link);
    await waitForText(page, "A scripted provider writes every answer");
    const views = {
      "/": "npm publish",
      "/jobs": "api-docs",
      "/jobs/retry-backoff": "backs off",
      "/jobs/retry-backoff/activity": "Passed",
      "/jobs/retry-backoff/files": "With jitter",
      "/jobs/api-docs/attempts": "Quota",
      "/workflows": "Plan it",
      [`/runs/${(await client.runs()).runs[0].id}`]: "waits to start",
      "/agents": "Listening now",
      "/monitor": "Is it safe",
      [`/conversations/${(await client.conversations()).conversations[0].id}`]: "idempotency key",
    };

    async function assertAccessible(name) {
      await page.evaluate(axe.source);
      for (const [colorScheme, width] of [
        ["light", 1280],
        ["dark", 390],
      ]) {
        await Promise.all([page.emulateMedia({ colorScheme }), page.setViewportSize({ width, height: 844 })]);
        const { violations } = await page.evaluate(
          "axe.run({ resultTypes: ['violations'], preload: false })",
        );
        const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
        expect(
          serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
          name,
        ).toEqual([]);
        expect(await page.evaluate("document.documentElement.scrollWidth"), name).toBe(width);
      }
    }
    for (const [path, text] of Object.entries(views)) {
      await page.goto(new URL(path, link).href);
      await waitForText(page, text);
      await assertAccessible(path);
    }
    await followLink(page, "Jobs");
    await pressButton(page, "New job");
    await assertAccessible("a dialog");

    await page.goto(new URL("/jobs/api-docs", link).href);
    await waitForText(page, "I continued in the same session");
    expect((await client.status()).profiles.map(({ name }) => name)).toEqual([
      "scripted",
      "scripted-limited",
    ]);
    run.kill("SIGINT");
    expect([(await run).exitCode, existsSync(root), firefly.api.allHeaders]).toEqual([0, false, []]);
  });

  test("a job can be queued with only the keyboard, and a theme change persists", async () => {
    const firefly = await startFirefly({ defaultProfile: "upper" });
    const page = await openConsole(firefly, "/jobs");
    await waitForText(page, "No jobs yet");
    const readBackgroundColor = () => page.evaluate("getComputedStyle(document.body).backgroundColor");
    const lightBackground = await readBackgroundColor();

    for (const key of ["Tab", "Enter", "Tab", "Enter"]) await page.keyboard.press(key);
    await page.locator("textarea:focus").waitFor();
    await page.keyboard.type("typed");
    await page.keyboard.press("Control+Enter");
    await waitForText(page, /^TYPED$/);

    await pressButton(page, "Switch between light and dark");
    await page.reload();
    await waitForText(page, /^TYPED$/);
    expect(await readBackgroundColor()).not.toBe(lightBackground);
  });
});
