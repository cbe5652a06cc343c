import { readFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { parse as parsePlist } from "plist";
import { quote } from "shell-quote";
import { expect } from "vitest";
import type { Run } from "../harness/firefly";
import type { ExampleRunner } from "./example-runner";

/** Runs `commands` in order with `path` as the PATH, as a supervisor does. The last command is the service. */
async function superviseCommands(
  runner: ExampleRunner,
  path: string,
  commands: readonly string[],
): Promise<{ run: Run }> {
  const withPath = (command = "") => `env ${quote([`PATH=${path}`])} ${command}`;
  for (const command of commands.slice(0, -1)) await runner.type(withPath(command));
  const { run } = await runner.startInBackground(withPath(commands.at(-1)), "Firefly is listening");
  expect(await runner.firefly.client.status()).toMatchObject({ pid: run.pid, managed: false });
  return { run };
}

async function startUnit(runner: ExampleRunner): Promise<{ run: Run }> {
  await runner.runBlock("[Service]");
  const file = join(runner.home, ".config/systemd/user/firefly.service");
  const readSetting = (name: string) =>
    new RegExp(`^${name}=(.*)`, "m").exec(readFileSync(file, "utf8"))?.[1] ?? "";

  const env = { ...runner.env, XDG_RUNTIME_DIR: runner.firefly.sandbox.createDirectory("run") };
  const verifyResult = await execa("systemd-analyze", ["--user", "verify", file], {
    env,
    extendEnv: false,
    reject: false,
  });
  // `systemd-analyze` reports most errors in a unit only as warnings, which name the file.
  if (verifyResult.code !== "ENOENT") expect(verifyResult.stderr).not.toContain("firefly.service");

  const path = JSON.parse(readSetting("Environment")).replace("PATH=", "");
  return superviseCommands(runner, path, [readSetting("ExecStartPre"), readSetting("ExecStart")]);
}

async function startLaunchAgent(runner: ExampleRunner): Promise<{ run: Run }> {
  await runner.runBlock("<plist");
  const file = join(runner.home, "Library/LaunchAgents/local.firefly.plist");
  const { EnvironmentVariables, ProgramArguments } = Object(parsePlist(readFileSync(file, "utf8")));
  return superviseCommands(runner, EnvironmentVariables.PATH, [quote(ProgramArguments)]);
}

/** Checks that each recipe replaces a running service, and exits with code 0, which no supervisor restarts. */
export async function walkStartAtLogin(runner: ExampleRunner): Promise<void> {
  const { firefly } = runner;
  firefly.configure({ profiles: { sh: { provider: "command", command: ["sh"] } } });
  await runner.type("firefly add --profile sh --scratch --name nap 'sleep 600'");
  const waitUntilRunning = () => firefly.waitUntil("nap", ({ state }) => state === "running");
  await waitUntilRunning();

  const unit = await startUnit(runner);
  expect(await runner.runBlock("--reason shutdown")).toContain("Resumed 1 job");
  await waitUntilRunning();
  unit.run.kill("SIGTERM");
  expect((await unit.run).exitCode).toBe(0);

  const agent = await startLaunchAgent(runner);
  expect(await firefly.client.get("nap")).toMatchObject({ state: "paused", reason: "shutdown" });
  await runner.type("firefly stop");
  expect((await agent.run).exitCode).toBe(0);
}
