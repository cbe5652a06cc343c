import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Run as WorkflowRun } from "@firefly/api";
import { execa } from "execa";
import type { Firefly, Run } from "../../test/harness/firefly";
import { waitForFirstOutput } from "../../test/harness/firefly";
import { CLIENT } from "../../test/harness/machine";
import { script } from "../../test/harness/model-api/script";
import type { Postgres } from "../../test/harness/postgres";
import { type Calls, createCallsByName, createUniqueName } from "./calls";
import type { Workload } from "./workload";

/** In each line, NEW is replaced by a unique name and FILE by a unique path on every call. */
const COMMAND_LINES = [
  ...[
    "status",
    "ls",
    "ls --search stale",
    "show busy",
    "wait busy",
    "logs busy",
    "audit busy",
    "report",
    "diff edit",
  ],
  ...[
    "diff edit --branch",
    "approvals",
    "workflow ls",
    "workflow show RUN",
    "agent ls",
    "messages old",
    "token ls",
  ],
  ...["panel", "doctor", "clean", "archive --before 2000-01-01 --to FILE", "send old hello"],
  "backup FILE; restore FILE --data-dir FILE-restored",
  "add true -p sh --scratch --name NEW; reply NEW more; pause NEW; resume NEW; cancel NEW; retry NEW; cancel NEW",
  "dismiss broken",
  "workflow pause RUN; workflow resume RUN",
  "token create NEW --scope read --profile sh; token revoke NEW",
  "agent invite NEW; agent replace NEW; agent revoke NEW",
  "agent add NEW --profile sh",
  "mcp install claude",
  "mcp install codex",
  "mcp uninstall claude",
  "mcp uninstall codex",
];

function createCommandLineCalls({ firefly, run }: Workload): Calls {
  return createCallsByName(COMMAND_LINES, async (line) => {
    const expandedLine = line.replaceAll("RUN", run).replaceAll("NEW", createUniqueName());
    const file = join(firefly.sandbox.root, createUniqueName());
    for (const command of expandedLine.split("; ")) {
      const { exitCode, stderr } = await firefly.run(
        command.split(" ").map((word) => word.replace("FILE", file)),
      );
      if (exitCode === 1 || exitCode === 2) throw new Error(`firefly ${command}: ${stderr}`);
    }
  });
}

export async function createCommandCalls(workload: Workload): Promise<Calls> {
  const { firefly } = workload;
  const file = join(firefly.sandbox.root, "large.json");
  writeFileSync(file, (await firefly.client.workflow("large")).source);
  return {
    ...createCommandLineCalls(workload),
    "workflow add": () => firefly.json(["workflow", "add", file]),
    async "workflow run, approve, deny, retry, cancel"() {
      const { id, steps } = await firefly.json<WorkflowRun>(["workflow", "run", "large", "--scratch"]);
      const [approvedJobId = "", deniedJobId = ""] = steps
        .filter(({ needs }) => needs.length === 0)
        .map(({ jobId }) => jobId);
      await firefly.json(["approve", approvedJobId]);
      await firefly.json(["deny", deniedJobId]);
      await firefly.json(["workflow", "retry", id, "s5"]);
      await firefly.json(["workflow", "cancel", id]);
    },
  };
}

/** For a long-running command: waits for its first output, then terminates it and waits for it to exit. */
async function waitForOutputAndStop(run: Run): Promise<void> {
  await waitForFirstOutput(run);
  run.kill("SIGTERM");
  await run;
}

async function enrollThisMachine(firefly: Firefly): Promise<string> {
  const config = join(firefly.sandbox.root, "worker.json");
  const { origin, code } = await firefly.client.invite({ name: "worker" });
  await execa(process.execPath, [CLIENT, "join", config, origin, code], {
    env: firefly.chatEnv,
    extendEnv: false,
  });
  return config;
}

/** These calls need jobs to start, or they restart the service. */
export async function createServiceCommandCalls({ firefly }: Workload): Promise<Calls> {
  const { client, work } = firefly;
  const { id } = await client.submit({ prompt: script({ say: "Done." }), profile: "claude" });
  await firefly.waitUntilSettled(id);
  const { id: run } = await client.startRun({ workflow: "flow-0", cwd: work });
  const worker = await enrollThisMachine(firefly);
  return {
    run: () => firefly.json(["run", "true", "-p", "sh", "--scratch"]),
    "workflow diff": () => firefly.json(["workflow", "diff", run]),
    // With --json, `takeover` does not start the CLI.
    takeover: () => firefly.json(["takeover", id]),
    "work, until ready, and its end": () =>
      waitForOutputAndStop(firefly.run(["work", worker, "--dir", `app=${work}`], { env: firefly.chatEnv })),
    "demo, until ready, and its end": () => waitForOutputAndStop(firefly.run(["demo"])),
    "dispatch pause, resume": () =>
      firefly.json(["dispatch", "pause"]).then(() => firefly.json(["dispatch", "resume"])),
    "token rotate-owner": () => firefly.json(["token", "rotate-owner"]),
    restart: () => firefly.json(["restart"]),
    "stop, restart": () => firefly.json(["stop"]).then(() => firefly.json(["restart"])),
  };
}

export async function createMigrationCalls({ firefly }: Workload, postgres: Postgres): Promise<Calls> {
  await firefly.json(["stop"]);
  return { migrate: async () => firefly.json(["migrate", "--to", await postgres.createDatabase()]) };
}
