import { Agent } from "@firefly/client";

const agent = Agent.load("ada");
const sent = await agent.send("owner", "from the library");
console.log(sent.body);

export async function makeInvalidCalls(): Promise<void> {
  // @ts-expect-error A message is text.
  await agent.send("owner", 1);
  // @ts-expect-error No type of message has this name.
  if (sent.type === "telegram") return;
}
