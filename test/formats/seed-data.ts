import type { Firefly } from "../harness/firefly";
import { script } from "../harness/model-api/script";
import { ProbeProcess } from "../harness/probe-process";
import { Repository } from "../harness/repository";
import { type SavedAgent, WireAgent } from "../harness/wire-agent";

/** Made-up credentials that are valid only for the fixture. */
export interface FixtureCredentials {
  token: string;
  laptop: SavedAgent;
}

/** A job request that is submitted with its `name` as the idempotency key. */
export const KEYED_REQUEST = { name: "keyed", prompt: "echo once" };

const WORKFLOW = `name: release
inputs: [version]
steps:
  notes: { prompt: "echo notes for {{ inputs.version }}" }
  publish: { needs: [notes], approval: true, prompt: "echo {{ steps.notes.result }}" }
`;

/** Creates every kind of stored data in `firefly`, and leaves no job that would start automatically. */
export async function seedData(firefly: Firefly): Promise<FixtureCredentials> {
  await seedFinishedJobs(firefly);
  await seedInterruptedJob(firefly);
  const laptop = await seedConversations(firefly);
  const { client } = firefly;
  await client.addWorkflow(WORKFLOW);
  const run = await client.startRun({ workflow: "release", inputs: { version: "1.0" } });
  await client.run(run.id, { wait: 60 });
  const { token } = await client.createToken({ name: "ci", scopes: ["read", "submit"] });
  await firefly.waitUntilSettled(
    (await firefly.createClient(token).submit({ name: "theirs", prompt: "echo theirs" })).id,
  );
  await client.revokeToken((await client.createToken({ name: "old", scopes: ["read"] })).id);

  await firefly.waitUntilSettled(
    (await client.submit({ name: "limited", profile: "codex", prompt: script({ quota: null }) })).id,
  );
  await client.dispatch("pause");
  await client.submit({ name: "remote", prompt: "first", on: "laptop", after: "keyed" });
  await client.reply("remote", "second");
  return { token, laptop: laptop.save() };
}

async function seedInterruptedJob(firefly: Firefly): Promise<void> {
  const probe = new ProbeProcess(firefly.work);
  await firefly.client.submit({ name: "cut-off", prompt: probe.command, cwd: firefly.work });
  await probe.started;
  await firefly.crash();
  await firefly.serve();
}

async function seedFinishedJobs(firefly: Firefly): Promise<void> {
  const { client } = firefly;
  await firefly.waitUntilSettled((await client.submit({ prompt: "echo archived" })).id);
  await client.archive({ before: "2999-01-01T00:00:00Z", to: `${firefly.work}/archive.jsonl` });

  const { path: cwd } = new Repository(firefly, undefined, "app");
  const edit = script({ write: ["notes.md", "naïve 日本語\n"] }, { say: "Written.", usedPercent: 40 });
  await client.submit({ name: "edit", profile: "claude", prompt: edit, cwd, worktree: true, check: "true" });
  await client.reply("edit", script({ say: "Still here." }));
  await client.submit({ name: "odd", prompt: String.raw`printf 'a\0b'` });
  await client.submit({ name: "broken", prompt: "echo why >&2; exit 3" });
  await client.submit(KEYED_REQUEST, { idempotencyKey: KEYED_REQUEST.name });
  for (const name of ["edit", "odd", "broken", KEYED_REQUEST.name]) await firefly.waitUntilSettled(name);
}

async function seedConversations(firefly: Firefly): Promise<WireAgent> {
  const { client } = firefly;
  const laptop = await WireAgent.join(firefly, "laptop");
  await client.addResident({ name: "helper", profile: "sh", from: ["laptop"] });
  await laptop.send("helper", "echo answered");
  await firefly.waitUntilSettled("helper/laptop");
  await client.send("laptop", { text: "unread \0 \ud83d" });
  await client.revokeAgent((await client.invite({ name: "gone", project: "other" })).agentId);
  return laptop;
}
