import type { LatestMessagesQuery } from "@firefly/api";
import {
  type Agent,
  type AgentList,
  type ChatAgentRequest,
  type ConversationPage,
  type Invitation,
  type InviteRequest,
  type OwnerMessage,
  type PageQuery,
  Refusal,
  type RelayMessage,
  type RelayMessagePage,
  type ReplaceRequest,
  toIsoTime,
} from "@firefly/api";
import { deleteAccess, issueSetupCode, revokeAccess } from "@firefly/auth";
import type { Clock } from "@firefly/core/internal";
import {
  createAgent,
  findAgent,
  listLatestMessages,
  readAgentView,
  readConversationPage,
  readMessagePage,
  sendAsOwner,
  toRelayMessage,
} from "@firefly/relay";
import type { AgentRow, Store, Tx } from "@firefly/store";
import { authorizeChatAgent } from "./chat-access";
import { findOrCreateAgent } from "./find-or-create-agent";
import { createInvitation, type EnrollmentOptions } from "./invitation";

/** The owner's operations on agents. `reference` is an id, a name, or `project/name`. */
export class Agents {
  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
    private readonly enrollment: EnrollmentOptions,
  ) {}

  get clientSource(): string {
    return this.enrollment.clientSource;
  }

  invite(request: InviteRequest): Promise<Invitation> {
    return this.store.write(async (tx) =>
      this.issueInvitation(tx, await createAgent(tx, request, "device", this.clock.now()), request),
    );
  }

  /** Issues a new setup code. The agent keeps its id and inbox, and its current key works until the code is claimed. */
  replaceAccess(reference: string, request: ReplaceRequest): Promise<Invitation> {
    return this.store.write(async (tx) => {
      const agent = { ...(await findAgent(tx, reference)), revokedAt: null };
      if (agent.kind === "resident")
        throw new Refusal("STATE_CONFLICT", `${agent.name} is a resident, and has no key.`, {
          suggestedActions: [{ code: "add_resident", name: agent.name, project: agent.project }],
        });
      await tx.agents.update(agent);
      return this.issueInvitation(tx, agent, request);
    });
  }

  /**
   * Issues a setup code for an MCP server on this machine. The chat inherits the inbox of an earlier chat with the same
   * name.
   */
  inviteChat({ tokenId, ...request }: ChatAgentRequest): Promise<Invitation> {
    return this.store.write(async (tx) => {
      const agent = await findOrCreateAgent(
        tx,
        { ...request, description: "An open chat" },
        "chat",
        this.clock.now(),
      );
      await authorizeChatAgent(tx, agent, tokenId);
      await deleteAccess(tx, agent.id, this.clock.now());
      return this.issueInvitation(tx, agent, {});
    });
  }

  revoke(reference: string): Promise<Agent> {
    return this.store.write(async (tx) => {
      const now = this.clock.now();
      const storedAgent = await findAgent(tx, reference);
      const agent = { ...storedAgent, revokedAt: storedAgent.revokedAt ?? now };
      await tx.agents.update(agent);
      await revokeAccess(tx, agent.id, now);
      return readAgentView(tx, agent, now);
    });
  }

  async get(reference: string): Promise<Agent> {
    const { read } = this.store;
    return readAgentView(read, await findAgent(read, reference), this.clock.now());
  }

  async list(): Promise<AgentList> {
    const { read } = this.store;
    const now = this.clock.now();
    const agents = await Promise.all(
      (await read.agents.list()).map((agent) => readAgentView(read, agent, now)),
    );
    return { agents, serverTime: toIsoTime(now) };
  }

  /**
   * Returns whether any device is enrolled or invited. Such a device needs the service to keep running in order to
   * connect.
   */
  async hasActiveDevices(): Promise<boolean> {
    return (await this.list()).agents.some(
      ({ kind, access }) => kind === "device" && (access === "enrolled" || access === "invited"),
    );
  }

  send(reference: string, message: OwnerMessage, idempotencyKey?: string): Promise<RelayMessage> {
    return this.store.write(async (tx) =>
      toRelayMessage(
        await sendAsOwner(tx, await findAgent(tx, reference), message, idempotencyKey, this.clock.now()),
      ),
    );
  }

  listLatestMessages(query: LatestMessagesQuery): Promise<RelayMessagePage> {
    return listLatestMessages(this.store.read, query);
  }

  listConversations(query: PageQuery): Promise<ConversationPage> {
    return readConversationPage(this.store.read, query);
  }

  listConversationMessages(id: string, query: PageQuery): Promise<RelayMessagePage> {
    return readMessagePage(this.store.read, id, query);
  }

  private async issueInvitation(
    tx: Tx,
    agent: AgentRow,
    { unbound = false }: ReplaceRequest,
  ): Promise<Invitation> {
    return createInvitation(
      agent,
      await issueSetupCode(tx, agent.id, unbound, this.clock.now()),
      this.enrollment,
    );
  }
}
