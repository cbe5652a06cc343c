import { EventEmitter, once } from "node:events";
import { mkdir, rm } from "node:fs/promises";
import { join as joinPath } from "node:path";
import type { Mailbox, WireMessage } from "@firefly/api";
import { type Agent, join, listen, type SendOptions } from "@firefly/client";
import { acquireName, getAgentStateDirectory, type Identity } from "./identity";
import type { Notify } from "./notify";
import type { FindService } from "./service-link";

/** The mailbox of a chat's agent on this machine. It listens continuously and buffers unacknowledged messages. */
export class ChatMailbox implements Mailbox {
  private readonly unacknowledged = new Map<string, { message: WireMessage; release(): void }>();
  private readonly arrivals = new EventEmitter().setMaxListeners(0);
  private name: string | undefined;
  private listenerController = new AbortController();
  private enrolledAgent: Promise<Agent> | undefined;
  private lastEnrollment: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly findService: FindService,
    private readonly identity: Identity,
    private readonly notify: Notify,
    private readonly getTokenId: () => string | undefined,
  ) {}

  /** Enrolls again, since a key is bound to one origin and a service restart can change the origin. */
  reconnect(): Promise<Agent> {
    const enrollment = this.lastEnrollment.then(() => this.enroll());
    this.enrolledAgent = enrollment;
    this.lastEnrollment = enrollment.catch(() => this.invalidateEnrollment(enrollment));
    return enrollment;
  }

  async listPeers(): ReturnType<Mailbox["listPeers"]> {
    const peers = await (await this.getAgent()).peers();
    return { self: this.name ?? "", peers };
  }

  async send(to: string, body: string, options: SendOptions): Promise<WireMessage> {
    return (await this.getAgent()).send(to, body, options);
  }

  async waitFor(isExpected: (message: WireMessage) => boolean, signal: AbortSignal): Promise<WireMessage[]> {
    await this.getAgent();
    for (;;) {
      const messages = [...this.unacknowledged.values()].map(({ message }) => message);
      if (signal.aborted || messages.some(isExpected)) return messages;
      await once(this.arrivals, "message", { signal }).catch(() => {});
    }
  }

  async acknowledge(ids: readonly string[]): Promise<void> {
    await (await this.getAgent()).acknowledge(ids);
    for (const id of ids) {
      this.unacknowledged.get(id)?.release();
      this.unacknowledged.delete(id);
    }
  }

  private getAgent(): Promise<Agent> {
    return this.enrolledAgent ?? this.reconnect();
  }

  /** Clears a failed `enrollment`, so that the next call enrolls again and receives the error if that also fails. */
  private invalidateEnrollment(enrollment: Promise<Agent> | undefined): void {
    if (this.enrolledAgent === enrollment) this.enrolledAgent = undefined;
  }

  private async enroll(): Promise<Agent> {
    this.listenerController.abort();
    this.listenerController = new AbortController();
    const { signal } = this.listenerController;
    const { url: origin, client: owner } = await this.findService("start");
    this.name ??= await acquireName(this.identity);
    const stateDir = getAgentStateDirectory(this.identity, this.name);
    await rm(stateDir, { recursive: true, force: true });
    await mkdir(stateDir);
    const { code } = await owner.chatAgent({
      name: this.name,
      project: this.identity.project,
      tokenId: this.getTokenId(),
    });
    const agent = await join(joinPath(stateDir, "agent.json"), {
      origin,
      code,
      stateDir,
      insecureHttp: true,
    });
    await agent.connect();
    const onMessage = (message: WireMessage) => this.bufferMessage(message);
    // Loads the pending messages now, so that the first `waitFor` returns them however short its timeout is.
    for (const message of (await agent.inbox()).messages) void onMessage(message);
    listen(agent, { signal, onMessage }).catch(
      () => signal.aborted || this.invalidateEnrollment(this.enrolledAgent),
    );
    return agent;
  }

  /** Resolves when `message` is acknowledged, so that the listener pauses while too many messages are buffered. */
  private bufferMessage(message: WireMessage): Promise<void> | undefined {
    if (this.unacknowledged.has(message.id)) return undefined;
    const { id, sender_name: sender, wake } = message;
    if (wake)
      this.notify(`A message from ${sender} waits. To read it, call wait_messages.`, {
        kind: "message",
        message_id: id,
        sender,
      });
    return new Promise((release) => {
      this.unacknowledged.set(id, { message, release });
      this.arrivals.emit("message");
    });
  }
}
