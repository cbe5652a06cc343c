import { randomUUID } from "node:crypto";
import { pollUntil } from "../queues/contender";
import type { Workload } from "./workload";

export type Calls = Record<string, () => Promise<unknown>>;

export const createUniqueName = (): string => `n${randomUUID().slice(0, 8)}`;

export const createCallsByName = (
  names: readonly string[],
  call: (name: string) => Promise<unknown>,
): Calls => Object.fromEntries(names.map((name) => [name, () => call(name)]));

/**
 * Returns a call for every GET in the OpenAPI document except the event stream, so that no new route can be omitted.
 */
export async function createReadCalls({ firefly, run, conversation }: Workload): Promise<Calls> {
  async function fetchText(path: string): Promise<string> {
    const response = await fetch(firefly.address.url + path, {
      headers: { authorization: `Bearer ${firefly.ownerToken}` },
    });
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return response.text();
  }
  const ids = {
    diff: "edit",
    "{id}/messages": "talk",
    attempts: "talk",
    jobs: "busy",
    runs: run,
    workflows: "large",
    agents: "old",
  };
  const findIdForPath = (path: string) =>
    path.includes("conversations")
      ? conversation
      : Object.entries(ids).find(([part]) => path.includes(part))?.[1];
  const { paths } = JSON.parse(await fetchText("/openapi.json"));
  const getPaths = Object.keys(paths).filter((path) => paths[path].get && !path.endsWith("/events"));
  return createCallsByName(getPaths, (path) => fetchText(path.replace("{id}", findIdForPath(path) ?? "")));
}

export function createWriteCalls({ firefly: { client, work }, run, agent }: Workload): Calls {
  return {
    async "submit, pause, resume, cancel"() {
      const { id } = await client.submit({ prompt: "true", profile: "sh" });
      for (const control of ["pause", "resume", "cancel", "retry", "cancel"] as const)
        await client.control(id, control);
    },
    dismiss: () => client.dismiss("broken"),
    async "submit in a repository"() {
      const { id } = await client.submit({ prompt: "true", profile: "sh", cwd: work, worktree: true });
      await client.reply(id, "more").then(() => client.control(id, "cancel"));
    },
    "start and cancel a run": async () =>
      client.controlRun((await client.startRun({ workflow: "large" })).id, "cancel"),
    "pause and resume a run": () =>
      client.controlRun(run, "pause").then(() => client.controlRun(run, "resume")),
    "add a workflow": async () => client.addWorkflow((await client.workflow("large")).source),
    "create and revoke a token": async () =>
      client.revokeToken(
        (await client.createToken({ name: createUniqueName(), scopes: ["read"], profiles: ["sh"] })).id,
      ),
    "invite, replace, revoke": async () =>
      client
        .replaceAccess((await client.invite({ name: createUniqueName() })).agentId)
        .then(({ agentId }) => client.revokeAgent(agentId)),
    "send as the owner": () => client.send("old", { text: "hello" }),
    async "approve, deny, retry a step"() {
      const { id, steps } = await client.startRun({ workflow: "large" });
      const [approvedJobId = "", deniedJobId = ""] = steps
        .filter(({ needs }) => needs.length === 0)
        .map(({ jobId }) => jobId);
      await Promise.all([client.approve(approvedJobId), client.deny(deniedJobId)]);
      await client.retryStep(id, "s5").then(() => client.controlRun(id, "cancel"));
    },
    "sign in": () => client.signInLink(),
    "resume all": () => client.resumeAll({ reason: "quota" }),
    "agent: send": () => agent.send("old", "hello"),
    ...createCallsByName(["GET bootstrap", "GET peers", "GET inbox"], (route) => agent.call(route)),
  };
}

export function createToolCalls({ chat, ownersChat, firefly: { client } }: Workload): Calls {
  const inputs: Record<string, Record<string, unknown>> = {
    get_job: { id: "busy" },
    wait_job: { id: "busy" },
    list_jobs: {},
    get_diff: { id: "edit" },
    get_status: {},
    run_workflow: { workflow: "flow-1" },
  };
  return {
    ...createCallsByName(Object.keys(inputs), (name) => ownersChat.call(name, inputs[name])),
    async "send, wait, acknowledge"() {
      const { self } = Object(await chat.call("list_agents"));
      await chat.call("send_message", { to: "old", text: "hello" });
      const { id } = await client.send(self, { text: "hello" });
      await chat.call("wait_messages").then(() => chat.call("acknowledge_messages", { ids: [id] }));
    },
    async "submit, reply, control"() {
      const { id } = Object(await ownersChat.call("submit_job", { prompt: "true", profile: "sh" }));
      await ownersChat
        .call("reply_job", { id, text: "more" })
        .then(() => ownersChat.call("control_job", { id, action: "cancel" }));
    },
  };
}

/** These calls need jobs to start, so they run late in the sweep. */
export async function createChannelJobCalls({ chat, firefly }: Workload): Promise<Calls> {
  await firefly.client.dispatch("resume");
  await pollUntil(async () => (await firefly.client.status()).jobs.running === 0);
  return {
    async "MCP: claim, report, finish"() {
      await chat.call("submit_job", { prompt: "hello", on: "channel" });
      const { id, fence } = Object(await chat.call("claim_job")).job;
      await chat.call("report_job", { id, fence, text: "halfway" });
      await chat.call("finish_job", { id, fence, result: "done" });
    },
  };
}
