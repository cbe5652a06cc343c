import { text } from "node:stream/consumers";
import type { Firefly } from "../harness/firefly";

/** Returns the API's responses for all stored data, keyed by a label. No response depends on the current time. */
export async function readResponses({ client }: Firefly): Promise<Record<string, unknown>> {
  const { jobs: counts, gates, usage } = await client.status();
  const responses: Record<string, unknown> = {
    status: { counts, gates, usage },
    approvals: await client.approvals(),
    workflows: await client.workflows(),
    tokens: await client.tokens(),
    agents: (await client.agents()).agents,
    conversations: await client.conversations(),
    messages: await client.latestMessages(),
    diff: await client.diff("edit"),
  };
  for (const { id, name } of (await client.list()).jobs) {
    const lines = await text(await client.export(id));
    responses[`job ${name}`] = lines
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line));
  }
  for (const { id, workflow } of (await client.runs()).runs)
    responses[`run ${workflow}`] = await client.run(id);
  return responses;
}
