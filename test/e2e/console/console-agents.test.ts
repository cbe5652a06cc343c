import { describe, expect, test } from "vitest";
import { startFirefly } from "../../harness";
import {
  createPage,
  followLink,
  getRow,
  HAS_BROWSER,
  openConsole,
  pressButton,
  shareBrowserInFile,
  submitDialog,
  waitForText,
} from "../../harness/console";
import { Machine } from "../../harness/machine";
import { reservePort } from "../../harness/ports";
import { WireAgent } from "../../harness/wire-agent";

shareBrowserInFile();

const YEAR_MS = 365 * 24 * 3_600_000;

const getDefinition = (scope, term) => scope.locator("dl > div", { hasText: term }).locator("dd");
const waitForDefinition = (scope, term, text) => waitForText(getDefinition(scope, term), text);

async function copyAndReadClipboard(page, label) {
  await pressButton(page, `Copy ${label}`);
  await waitForText(page, "Copied");
  return page.evaluate("navigator.clipboard.readText()");
}

describe.runIf(HAS_BROWSER)("the console", () => {
  test("computes every contact label from the server's time, in each view, with the browser's clock a year ahead", async () => {
    const firefly = await startFirefly({ port: await reservePort() });
    await firefly.client.invite({ name: "absent" });
    const [streamAgent, longPollAgent, shortPollAgent, checkpointAgent] = await Promise.all(
      ["stream", "waits", "polls", "steps"].map((name) => WireAgent.join(firefly, name)),
    );
    const page = await createPage();
    await page.clock.setFixedTime(Date.now() + YEAR_MS);
    await openConsole(firefly, "/", page);
    await checkpointAgent.call("POST connection-mode", { body: { mode: "checkpoint" } });
    await shortPollAgent.call("POST connection-mode", { body: { mode: "short_poll", interval_seconds: 60 } });
    await streamAgent.socket();
    longPollAgent.call("GET inbox?wait_seconds=20").catch(() => {});

    for (const view of ["Overview", "Agents & access", "Live monitor"]) {
      await followLink(page, view);
      await page.getByRole("heading", { name: view }).waitFor();
      await waitForDefinition(getRow(page, "absent"), "Last contact", "Never");
      await waitForDefinition(getRow(page, "absent"), "Next contact", "Unknown");
      await waitForDefinition(getRow(page, "stream"), "Next contact", "Listening now");
      await waitForDefinition(getRow(page, "waits"), "Connection", "Long poll, waits 20 s");
      await waitForDefinition(getRow(page, "polls"), "Next contact", /^In about \d+ s$/);
      await waitForDefinition(getRow(page, "polls"), "Connection", "Short poll, every 60 s");
      await waitForDefinition(getRow(page, "steps"), "Next contact", "After current work step");
      await waitForDefinition(getRow(page, "steps"), "Last contact", /^\d+ s ago$/);
    }

    await shortPollAgent.call("POST connection-mode", { body: { mode: "short_poll", interval_seconds: 1 } });
    await waitForDefinition(getRow(page, "polls"), "Next contact", "Overdue");
    await firefly.crash();
    for (const name of ["stream", "steps", "absent"])
      await waitForDefinition(getRow(page, name), "Next contact", "Unavailable");
  });

  test("keeps updating elapsed times with no response from the service, and shows a feed that is over 15 s old as Unavailable", async () => {
    const firefly = await startFirefly();
    const agent = await WireAgent.join(firefly, "ada");
    await agent.call("POST connection-mode", { body: { mode: "checkpoint" } });
    const page = await createPage();
    await page.clock.install();
    await openConsole(firefly, "/agents", page);
    await waitForDefinition(getRow(page, "ada"), "Next contact", "After current work step");
    await new Promise((resolve) => page.route("**/v1/bridge/agents", resolve));

    await page.clock.fastForward("02:00");

    await waitForDefinition(getRow(page, "ada"), "Last contact", "2 min ago");
    await waitForDefinition(getRow(page, "ada"), "Next contact", "Unavailable");
  });

  test("invites an agent, tracks a message to it, replaces its access and revokes it", async () => {
    const firefly = await startFirefly();
    const machine = new Machine(firefly);
    const page = await openConsole(firefly, "/agents");
    await waitForText(page, "No agents yet");
    await submitDialog(page, "Invite an agent", { Name: "ada" });
    const [code] = /oab_\S+/.exec(await copyAndReadClipboard(page, "the prompt"));
    await pressButton(page, "Close");
    await machine.json(["join", "ada", firefly.address.url, code]);
    await waitForText(getRow(page, "ada"), /^device$/);

    await followLink(page, "Live monitor");
    await page.getByLabel("Message", { exact: true }).fill("Which branch?");
    await pressButton(page, "Send");
    await waitForText(page, "Not retrieved");
    const [{ id }] = (await machine.json(["inbox", "ada"])).messages;
    await waitForText(page, /^Retrieved$/);
    await waitForText(page, "Not acknowledged");
    await machine.json(["reply", "ada", id, "On `main`"]);
    await waitForText(page, /^Acknowledged$/);
    await followLink(page, "ada → you");
    await waitForText(page.getByRole("region", { name: "You and ada" }).locator(".markdown code"), "main");

    await followLink(page, "Agents & access");
    await submitDialog(getRow(page, "ada"), "Replace access");
    expect(await copyAndReadClipboard(page, "the line")).not.toContain(code);
    await pressButton(page, "Close");
    await submitDialog(getRow(page, "ada"), "Revoke");
    await waitForText(getRow(page, "ada"), /^revoked$/);
    expect((await machine.run(["inbox", "ada"])).exitCode).toBe(1);
  });

  test("adds a resident that replies, and creates a token that is shown once", async () => {
    const firefly = await startFirefly({ defaultProfile: "upper" });
    const page = await openConsole(firefly, "/agents");
    await submitDialog(page, "Add a resident", { Name: "shout" });
    await waitForDefinition(getRow(page, "shout"), "Profile", "upper");

    await submitDialog(page, "New token", { Name: "ci" });
    const token = await copyAndReadClipboard(page, "the token");
    await pressButton(page, "Close");
    await page.getByRole("dialog").waitFor({ state: "detached" });

    expect(await page.content()).not.toContain(token);
    expect((await firefly.createClient(token).list()).jobs).toEqual([]);
    await submitDialog(getRow(page, "ci"), "Revoke");
    await waitForText(getRow(page, "ci"), "revoked");
    await firefly.client.send("shout", { text: "hello" });
    await followLink(page, "Conversations");
    await followLink(page, "You and shout");
    await page.getByLabel("Message", { exact: true }).fill("again");
    await pressButton(page, "Send");
    await waitForText(page, /^AGAIN$/);
  });
});
