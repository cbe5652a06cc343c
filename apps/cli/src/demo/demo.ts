import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type FireflyClient, Refusal } from "@firefly/api";
import { join as enroll, listen } from "@firefly/client";
import { resolveDataDir } from "@firefly/service/data-dir";
import { buildSelfCommand } from "@firefly/service/self-command";
import { findService } from "../connect/find-service";
import { printSignInLink } from "../connect/sign-in";
import { startUntilSignalled } from "../local/serve";
import type { Output } from "../terminal/output";
import { createProject, writeFiles } from "./project";
import { PROMPTS } from "./scripts";

const WORKFLOW = `name: build-feature
description: Plan it, write the code and the tests, and review the change.
inputs: [feature]
worktree: true
steps:
  plan: { prompt: "${PROMPTS.plan} {{ inputs.feature }}" }
  code: { needs: [plan], prompt: "${PROMPTS.code} {{ steps.plan.result }}" }
  tests: { needs: [plan], prompt: "${PROMPTS.tests} {{ steps.plan.result }}" }
  review: { needs: [code, tests], approval: true, prompt: "${PROMPTS.review}" }
`;

/**
 * Disables the real CLIs, so that the demo cannot reach a model. The second profile has a separate login, and so a
 * separate gate.
 */
function createDemoConfig(root: string): object {
  const createScriptedProfile = (login: string) => ({
    provider: "claude",
    command: buildSelfCommand("demo-provider", "--"),
    env: { FIREFLY_DEMO_ROOT: root, CLAUDE_CONFIG_DIR: join(root, login) },
  });
  const profiles = {
    claude: null,
    codex: null,
    scripted: createScriptedProfile("one"),
    "scripted-limited": createScriptedProfile("other"),
  };
  return { defaultProfile: "scripted", approvalTimeout: "7d", profiles };
}

async function submitDemoJobs(client: FireflyClient, cwd: string): Promise<void> {
  const projectOptions = { cwd, worktree: true };
  await client.submit({
    ...projectOptions,
    name: "retry-backoff",
    prompt: PROMPTS.fix,
    check: "node --check src/retry.js",
  });
  await client.submit({
    ...projectOptions,
    name: "api-docs",
    prompt: PROMPTS.docs,
    profile: "scripted-limited",
  });
  await client.submit({ ...projectOptions, name: "publish-preview", prompt: PROMPTS.release });
  await client.addWorkflow(WORKFLOW);
  await client.startRun({ workflow: "build-feature", cwd, inputs: { feature: "cache prices" } });
}

/** Enrolls an agent that sends a question to a resident, and then listens until `signal` aborts. */
async function startDemoConversation(
  client: FireflyClient,
  stateDir: string,
  signal: AbortSignal,
): Promise<void> {
  const { origin, code } = await client.invite({ name: "laptop", description: "Scripted", unbound: true });
  await client.addResident({ name: "reviewer", description: "Scripted", from: ["laptop"] });
  const laptop = await enroll(join(stateDir, "laptop.json"), { origin, code, stateDir });
  await laptop.send("reviewer", PROMPTS.question, { type: "question" });
  const listening = listen(laptop, {
    signal,
    onMessage: ({ id, author_type: author }) =>
      author === "owner"
        ? laptop.reply(id, "This agent is scripted, and only says this.")
        : laptop.acknowledge([id]),
  });
  // The listener fails if the user revokes the agent, which is expected in the demo.
  listening.catch(() => {});
}

export async function runDemo(output: Output, port: number): Promise<void> {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "firefly-demo-")));
  const shutdownController = new AbortController();
  try {
    const [project, dataDir] = [join(root, "shop"), resolveDataDir(join(root, "data"))];
    createProject(project);
    writeFiles(dataDir.path, { "config.json": JSON.stringify(createDemoConfig(root)) });
    const service = await startUntilSignalled({
      dataDir,
      host: "127.0.0.1",
      port,
      managed: false,
      isDemo: true,
    });
    try {
      const { client } = (await findService(dataDir)) ?? {};
      if (!client) throw new Refusal("UNAVAILABLE", "The demo's service does not respond.");
      await submitDemoJobs(client, project);
      await startDemoConversation(client, root, shutdownController.signal);
      await printSignInLink(output, client, { dataDir, shouldOpenBrowser: Boolean(process.stdout.isTTY) });
      output.printNote(
        `Its provider is scripted. To try the command on it: firefly report --data-dir ${dataDir.path}\nCtrl-C ends it, and removes its data.`,
      );
    } catch (error) {
      service.stop({});
      throw error;
    } finally {
      await service.stopped;
    }
  } finally {
    shutdownController.abort();
    rmSync(root, { recursive: true, force: true });
  }
}
