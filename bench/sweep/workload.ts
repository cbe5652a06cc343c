import { Chat } from "../../test/harness/chat";
import type { Firefly } from "../../test/harness/firefly";
import { Repository } from "../../test/harness/repository";
import type { WireAgent } from "../../test/harness/wire-agent";
import { createBusyPrompt, getSampleText, runInBatches, seedHistory } from "../history";
import { enrollAgents } from "../relay/listeners";

/** The instance, ids and clients that a sweep uses. */
export interface Workload {
  firefly: Firefly;
  run: string;
  conversation: string;
  agent: WireAgent;
  /** A chat over stdio, which sees only its own jobs. */
  chat: Chat;
  ownersChat: Chat;
}

function buildWorkflowSource(name: string, stepCount: number, approval = false): string {
  const createStepEntry = (index: number) => [
    `s${index}`,
    { prompt: getSampleText(index), approval, needs: index % 5 ? [`s${index - 1}`] : [] },
  ];
  return JSON.stringify({
    name,
    profile: "sh",
    worktree: name === "flow-0",
    steps: Object.fromEntries(Array.from({ length: stepCount }, (_, index) => createStepEntry(index))),
  });
}

/** Starts `firefly` and seeds it with a typical amount of each kind of data, multiplied by `scale`. */
export async function seedData(firefly: Firefly, scale: number): Promise<Workload> {
  await seedHistory(firefly, {
    jobs: 1000 * scale,
    messages: 1000 * scale,
    async seedExtra(queue) {
      await queue.wait((await queue.submit({ prompt: createBusyPrompt(200 * scale), name: "busy" })).id);
      await queue.wait((await queue.submit({ prompt: getSampleText(0), name: "talk" })).id);
      for (let turn = 0; turn < 4 * scale; turn++)
        await queue.reply("talk", getSampleText(turn)).then(() => queue.wait("talk"));
    },
  });
  await firefly.serve();
  const { client, work } = firefly;
  const files = Array.from({ length: 200 * scale }, (_, index) => [
    `file-${index}.txt`,
    getSampleText(index),
  ]);
  new Repository(firefly, Object.fromEntries(files));
  const edit = `for n in $(seq ${10 * scale}); do seq 100 >> file-$n.txt; done`;
  await firefly.waitUntilSettled(
    (await client.submit({ prompt: edit, name: "edit", profile: "sh", cwd: work, worktree: true })).id,
  );

  await firefly.waitUntilSettled(
    (await client.submit({ prompt: "false", name: "broken", profile: "sh" })).id,
  );

  await client.dispatch("pause");
  await runInBatches(20 * scale, (index) => client.submit({ prompt: getSampleText(index), profile: "sh" }));
  await runInBatches(5 * scale, (index) =>
    client.createToken({ name: `app-${index}`, scopes: ["read"], profiles: ["sh"] }),
  );
  await runInBatches(5 * scale, (index) => client.addWorkflow(buildWorkflowSource(`flow-${index}`, 5)));
  await client.addWorkflow(buildWorkflowSource("large", 10 * scale, true));
  const { id: run } = await client.startRun({ workflow: "large" });
  const [agent] = await enrollAgents(firefly, 10 * scale);
  const { conversationId: conversation } = await client.send("old", { text: "hello" });
  if (!agent) throw new Error("No agent joined.");
  await runInBatches(10 * scale, (index) => client.send(agent.id, { text: getSampleText(index) }));
  const [chat, ownersChat] = [
    await Chat.connectOverStdio(firefly),
    await Chat.connectOverHttp(firefly, firefly.ownerToken),
  ];
  return { firefly, run, conversation, agent, chat, ownersChat };
}
