import type { RelayMessage } from "@firefly/api";
import { type FireflyClient, iteratePages, MESSAGE_TYPES, parseDuration } from "@firefly/api/client";
import { type Command, Option } from "commander";
import { waitForReply } from "../follow/wait-for-reply";
import { EXIT_CODES, type Session } from "../session";
import { formatMessage, getNoListenerWarning } from "../terminal/agent-views";
import {
  AGENT_ARGUMENT,
  createIntegerParser,
  createKeyOption,
  formatExamples,
  parseDurationArgument,
  parseReference,
} from "./options";
import { readPrompt } from "./prompt";

/**
 * Returns the last `count` messages between the two agents in `pair`. If both are the same agent, returns its messages
 * with the owner.
 */
async function listLatestMessages(
  client: FireflyClient,
  pair: string[],
  count: number,
): Promise<RelayMessage[]> {
  const ids = new Set(await Promise.all(pair.map(async (name) => (await client.agent(name)).id)));
  const messages: RelayMessage[] = [];
  for await (const { conversations } of iteratePages((cursor) => client.conversations({ cursor }))) {
    const conversation = conversations.find(
      ({ agents }) => agents.length === ids.size && agents.every(({ id }) => ids.has(id)),
    );
    if (!conversation) continue;
    const startCursor = String(Math.max(conversation.messageCount - count, 0));
    for await (const page of iteratePages(
      (cursor) => client.conversation(conversation.id, { cursor }),
      startCursor,
    ))
      messages.push(...page.messages);
    break;
  }
  return messages;
}

export function addMessageCommands(program: Command, session: Session): void {
  const { output } = session;

  program
    .command("send")
    .summary("send an agent a message")
    .description(
      "Send an agent a message as the owner. It stays in the inbox until the agent acknowledges it.",
    )
    .argument(...AGENT_ARGUMENT)
    .argument("[text]", "the message, or - to read it from stdin")
    .option("-f, --file <file>", "read the message from a file")
    .addOption(new Option("--type <type>", "the message type (default: note)").choices(MESSAGE_TYPES))
    .option("--wait", "print the answer")
    .addOption(
      new Option("--timeout <duration>", "the timeout of --wait")
        .argParser(parseDurationArgument)
        .implies({ wait: true }),
    )
    .addOption(createKeyOption())
    .addHelpText("after", formatExamples('firefly send laptop "which branch are you on?" --wait'))
    .action(async (agent: string, argument: string | undefined, flags, command: Command) => {
      const text = await readPrompt(command, argument, flags.file, "message");
      const client = await session.getClient("work");
      const sentMessage = await client.send(agent, { text, type: flags.type }, { idempotencyKey: flags.key });
      // The message is already stored, so a failed agent lookup must not be reported as a failed send.
      const deliveryWarning = await client
        .agent(sentMessage.recipientId)
        .then(getNoListenerWarning, () => undefined);
      if (deliveryWarning) output.printNote(deliveryWarning);
      if (!flags.wait) return output.printResult(sentMessage, () => `Stored as ${sentMessage.id}.`);
      const reply = await waitForReply(
        session,
        client,
        sentMessage,
        parseDuration(flags.timeout ?? "") ?? undefined,
        agent,
      );
      output.printResult(reply, () => output.formatRawText(reply.body));
      // Firefly replies on an agent's behalf only to report a failure.
      if (reply.authorType === "system") session.exitCode = EXIT_CODES.refused;
    });

  program
    .command("messages")
    .summary("read a conversation")
    .description("Read your conversation with an agent, or the conversation between two agents.")
    .argument(...AGENT_ARGUMENT)
    .argument("[peer]", "the other agent (default: you)", parseReference)
    .option("--limit <n>", "the number of latest messages to print", createIntegerParser(1, 10_000), 20)
    .addHelpText("after", formatExamples("firefly messages laptop", "firefly messages laptop reviewer"))
    .action(async (agent: string, peer: string | undefined, { limit }) => {
      const messages = await listLatestMessages(await session.getClient(), [agent, peer ?? agent], limit);
      output.printResult(
        { messages },
        () =>
          messages.map((message) => formatMessage(message, output.colorize)).join("\n\n") || "No messages.",
      );
    });
}
