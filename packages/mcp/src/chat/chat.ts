import { setTimeout as sleep } from "node:timers/promises";
import type { Toolbox } from "../server";
import type { Tool } from "../tool";
import { createToolbox } from "../toolbox";
import { CHANNEL_TOOLS, type ChannelContext } from "../tools/channel";
import type { JobContext } from "../tools/job-context";
import { JOB_TOOLS } from "../tools/jobs";
import { MESSAGE_TOOLS, type MessageContext } from "../tools/messages";
import { WorkRateLimiter } from "../work-rate-limiter";
import { ChannelHost } from "./channel-host";
import { ChatMailbox } from "./chat-mailbox";
import type { Identity } from "./identity";
import type { Notify } from "./notify";
import { type FindService, ServiceLink } from "./service-link";

export interface ChatConfig {
  projectDir: string | undefined;
  identity: Identity;
  findService: FindService;
}

type ChatContext = JobContext & MessageContext & ChannelContext;

const RENEW_INTERVAL_MS = 2000;
/** The number of failed renewals before the chat starts the service, which gives a restart time to start its own. */
const MAX_FAILURES_BEFORE_START = 3;

/** Registers a chat with the service as a host and as an agent, and returns the chat's tools. */
export function openChat({ projectDir, identity, findService }: ChatConfig, notify: Notify): Toolbox {
  const link = new ServiceLink(findService, projectDir);
  const channel = new ChannelHost(link, notify);
  const mailbox = new ChatMailbox(findService, identity, notify, () => link.tokenId);
  // An enrollment error is ignored here: the messaging tools report it, and the job tools need no enrollment.
  link.onConnect = () => void mailbox.reconnect().catch(() => {});

  const context: ChatContext = {
    projectDir,
    channel,
    call: (operation, purpose) => link.call(operation, purpose),
    // The renewal detects whether the service is still the instance that the agent enrolled with.
    getMailbox: () => channel.renew("start").then(() => mailbox),
  };
  const tools: Tool<ChatContext>[] = [...JOB_TOOLS, ...MESSAGE_TOOLS, ...CHANNEL_TOOLS];
  void runRenewalLoop(channel);
  const rateLimiter = new WorkRateLimiter();
  return createToolbox(tools, context, () => rateLimiter.consume(identity.name));
}

async function runRenewalLoop(channel: ChannelHost): Promise<void> {
  for (let failureCount = MAX_FAILURES_BEFORE_START; ; await sleep(RENEW_INTERVAL_MS)) {
    try {
      await channel.renew(failureCount >= MAX_FAILURES_BEFORE_START ? "start" : "look");
      failureCount = 0;
    } catch {
      // Resetting the count after a failed start makes start attempts less frequent than renewals.
      failureCount = failureCount >= MAX_FAILURES_BEFORE_START ? 0 : failureCount + 1;
    }
  }
}
