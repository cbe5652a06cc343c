import type { Server } from "@modelcontextprotocol/server";
import { StdioServerTransport, serveStdio } from "@modelcontextprotocol/server/stdio";
import type { ChatConfig } from "./chat/chat";
import { CHANNEL_CAPABILITY, type Notify, notifyChannel } from "./chat/notify";
import { createServer, type Toolbox } from "./server";

export interface ChatOptions extends ChatConfig {
  version: string;
  /** The chat is notified of jobs and messages. */
  isChannel: boolean;
}

const INSTRUCTIONS =
  "Firefly hands work to other coding agents. Use submit_job and wait_job for work in the background or a second " +
  "opinion from another model, and send_message and wait_messages to talk to a named agent.";
const CHANNEL_INSTRUCTIONS =
  " A notification from Firefly only says that a job or a message waits. Take a job with claim_job, and read a " +
  "message with wait_messages.";

/** A stdio transport whose `closed` resolves at the end of stdin, and also on a broken stdout or an overlong line. */
class ObservableStdioTransport extends StdioServerTransport {
  private readonly closing = Promise.withResolvers<void>();
  readonly closed = this.closing.promise;

  override async close(): Promise<void> {
    await super.close();
    this.closing.resolve();
  }
}

/** Serves one chat on this process's stdin and stdout, until the connection closes. */
export async function serveChat({ version, isChannel, ...config }: ChatOptions): Promise<void> {
  function createChatServer(): Server {
    const notify: Notify = (content, meta) => isChannel && notifyChannel(server, content, meta);
    let toolboxPromise: Promise<Toolbox> | undefined;
    const loadToolbox = () =>
      (toolboxPromise ??= import("./chat/chat").then(({ openChat }) => openChat(config, notify)));
    const server = createServer(version, loadToolbox, {
      capabilities: isChannel ? CHANNEL_CAPABILITY : {},
      instructions: INSTRUCTIONS + (isChannel ? CHANNEL_INSTRUCTIONS : ""),
    });
    // Loaded after initialization, so that the handshake does not wait for the service. Without a handshake, the first
    // use of the tools loads the toolbox.
    server.oninitialized = () => void loadToolbox();
    return server;
  }

  const transport = new ObservableStdioTransport();
  // Revision 2026-07-28 has no unsolicited notifications, and Claude Code drops the channel of a server that uses it. A
  // directly connected server supports only the earlier revisions, so the client falls back to them.
  if (isChannel) await createChatServer().connect(transport);
  else serveStdio(createChatServer, { transport });
  await transport.closed;
}
