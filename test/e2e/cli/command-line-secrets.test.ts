import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { execa } from "execa";
import { describe, expect, onTestFinished, test } from "vitest";
import { createFirefly, Machine, startFirefly } from "../../harness";
import { launchBrowser } from "../../harness/browser";
import { HAS_BROWSER } from "../../harness/console";
import { findProgram } from "../../harness/find-program";

const IS_LINUX = process.platform === "linux";

/** Runs `panel --open` with stub desktop programs, and returns the arguments that `xdg-open` received. */
async function openPanel(firefly, desktopId = "firefox-esr") {
  const { bin, root } = firefly.sandbox;
  const fifo = join(root, "xdg-open-arguments");
  if (!existsSync(fifo)) await execa("mkfifo", [fifo]);
  writeFileSync(join(bin, "xdg-open"), `#!/bin/sh\necho "$@" > '${fifo}'\n`, { mode: 0o755 });
  writeFileSync(join(bin, "xdg-mime"), `#!/bin/sh\necho ${desktopId}.desktop\n`, { mode: 0o755 });
  const [panel, launcher] = await Promise.all([firefly.run(["panel", "--open"]), execa("cat", [fifo])]);
  return { link: panel.stdout.trim(), launcherArguments: launcher.stdout };
}

describe.runIf(IS_LINUX)("panel --open", () => {
  test.each([
    ["firefox-esr", "data"],
    ["firefox_firefox", "home/snap/firefox/common"],
    ["chromium-browser", "home/snap/chromium/common"],
    ["org.mozilla.firefox", "home/.var/app/org.mozilla.firefox/cache"],
  ])("passes %s only the path of a private file in %s", async (desktopId, relativePath) => {
    const firefly = await startFirefly();
    const directory = firefly.sandbox.createDirectory(relativePath);

    const { link, launcherArguments } = await openPanel(firefly, desktopId);

    expect(launcherArguments).toBe(join(directory, "firefly-sign-in.html"));
    expect(statSync(launcherArguments).mode & 0o777).toBe(0o600);
    expect(readFileSync(launcherArguments, "utf8")).toContain(link);
  });

  test.runIf(HAS_BROWSER)("signs a browser in through the file, which each call replaces", async () => {
    const firefly = await startFirefly();
    await openPanel(firefly);
    const { link, launcherArguments } = await openPanel(firefly);
    const browser = await launchBrowser();
    onTestFinished(() => browser.close());
    const page = await browser.newPage();

    await page.goto(pathToFileURL(launcherArguments).href);

    await page.getByRole("heading", { name: "Overview" }).waitFor();
    await expect(firefly.createClient(link.split("=")[1]).signIn()).rejects.toThrow("used already");
  });
});

describe("an invitation", () => {
  /** Creates a machine on which `node` logs its arguments, and `echo` exists only as a shell builtin. */
  async function createLoggingMachine() {
    const firefly = await startFirefly();
    const machine = new Machine(firefly);
    const [bin, log] = [join(machine.home, "bin"), join(machine.home, "arguments.log")];
    mkdirSync(bin);
    for (const [name, path] of [
      ["node", process.execPath],
      ["cat", findProgram("cat")],
      ["rm", findProgram("rm")],
    ]) {
      writeFileSync(join(bin, name), `#!/bin/sh\necho "$@" >> '${log}'\nexec '${path}' "$@"\n`, {
        mode: 0o755,
      });
    }
    machine.env.PATH = bin;
    const invitation = await firefly.client.invite({ name: "ada" });
    return { machine, invitation, readArguments: () => readFileSync(log, "utf8") };
  }

  test.each(["sh", "bash", "zsh", "fish"].flatMap((name) => findProgram(name) ?? []))(
    "joins when its line is pasted into %s, with the code in no process's arguments",
    async (shell) => {
      const { machine, invitation, readArguments } = await createLoggingMachine();

      const { stdout } = await machine.spawn([shell], { input: `${invitation.command}\n` });

      expect(JSON.parse(stdout)).toMatchObject({ name: "ada" });
      expect(readArguments()).toContain(" join ");
      expect(readArguments()).not.toContain(invitation.code);
    },
  );

  test("joins an agent that runs each command of its prompt as `sh -c`, with the code in none", async () => {
    const { machine, invitation } = await createLoggingMachine();
    const { prompt, code } = invitation;
    const commands = prompt.match(/^(node -e|cat) .*/gm);
    expect(commands.join()).not.toContain(code);
    const codePath = join(machine.home, /to the file (\S+)/.exec(prompt)[1]);

    await machine.spawn(["/bin/sh", "-c", commands[0]]);
    expect(statSync(dirname(codePath)).mode & 0o777).toBe(0o700);
    writeFileSync(codePath, /^oab_.*/m.exec(prompt)[0]);
    const { stdout } = await machine.spawn(["/bin/sh", "-c", commands[1]]);

    expect(JSON.parse(stdout)).toMatchObject({ name: "ada" });
    expect(readdirSync(machine.home).filter((name) => name.startsWith("firefly-setup"))).toEqual([]);
  });

  test("`join -` rejects an empty or truncated code, and accepts the output of a Windows shell", async () => {
    const { machine, invitation } = await createLoggingMachine();
    const runJoin = (input) => machine.run(["join", "ada", invitation.origin, "-"], { input });

    expect(await runJoin("\n")).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining("stdin is empty"),
    });
    expect((await runJoin(invitation.code.slice(0, -1))).stderr).toContain("not a complete setup code");
    expect(await runJoin(`\uFEFF${invitation.code} \r\n`)).toMatchObject({ exitCode: 0 });
  });
});

test.runIf(IS_LINUX).each(["user:hunter2@HOST/name", "user@HOST/name?password=hunter2"])(
  "migrate --to postgres://%s erases the password from its arguments before it connects",
  async (template) => {
    const firefly = await startFirefly();
    await firefly.stop();
    const server = createServer().listen(0, "127.0.0.1");
    onTestFinished(() => void server.close());
    await once(server, "listening");
    const url = `postgres://${template.replace("HOST", `127.0.0.1:${server.address().port}`)}`;

    const migration = firefly.run(["migrate", "--to", url]);
    const [socket] = await once(server, "connection");
    const commandLine = readFileSync(`/proc/${migration.pid}/cmdline`, "utf8");
    socket.destroy();

    expect(commandLine).not.toContain("hunter2");
    expect((await migration).stderr).toContain("omit --to");
  },
);

test("migrate without --to or a configured database names both", async () => {
  const firefly = await createFirefly();

  expect((await firefly.run(["migrate"])).stderr).toMatch(/Set "database" .*--to URL/s);
});
