import {
  Agent,
  AgentList,
  ConversationPage,
  Invitation,
  InviteRequest,
  LatestMessagesQuery,
  OwnerMessage,
  PageQuery,
  RelayMessage,
  RelayMessagePage,
  ReplaceRequest,
  ResidentRequest,
} from "@firefly/api";
import type { Router } from "../http/router";
import type { Services } from "../services";

export function addAgentRoutes(router: Router, { agents, residents }: Services): void {
  const ownerGet = { method: "get", access: "owner" } as const;
  const ownerPost = { method: "post", access: "owner" } as const;

  router.add(
    {
      ...ownerPost,
      path: "/agents",
      summary: "Invite an agent",
      body: InviteRequest,
      response: Invitation,
      status: 201,
    },
    ({ body }) => agents.invite(body),
  );
  router.add(
    { ...ownerGet, path: "/agents", summary: "List agents, with their contact status", response: AgentList },
    () => agents.list(),
  );
  router.add(
    {
      ...ownerPost,
      path: "/agents/residents",
      summary: "Add or change a resident agent",
      body: ResidentRequest,
      response: Agent,
      status: 201,
    },
    ({ body }) => residents.add(body),
  );
  router.add({ ...ownerGet, path: "/agents/{id}", summary: "Get an agent", response: Agent }, ({ id }) =>
    agents.get(id),
  );
  router.add(
    {
      ...ownerPost,
      path: "/agents/{id}/replace",
      summary: "Replace an agent's access",
      body: ReplaceRequest,
      response: Invitation,
    },
    ({ id, body }) => agents.replaceAccess(id, body),
  );
  router.add(
    { ...ownerPost, path: "/agents/{id}/revoke", summary: "Revoke an agent's access", response: Agent },
    ({ id }) => agents.revoke(id),
  );
  router.add(
    {
      ...ownerPost,
      path: "/agents/{id}/messages",
      summary: "Send an agent a message",
      body: OwnerMessage,
      acceptsIdempotencyKey: true,
      response: RelayMessage,
      status: 201,
    },
    ({ id, body, idempotencyKey }) => agents.send(id, body, idempotencyKey),
  );
  router.add(
    {
      ...ownerGet,
      path: "/messages",
      summary: "List messages, newest first",
      query: LatestMessagesQuery,
      response: RelayMessagePage,
    },
    ({ query }) => agents.listLatestMessages(query),
  );
  router.add(
    {
      ...ownerGet,
      path: "/conversations",
      summary: "List conversations, newest first",
      query: PageQuery,
      response: ConversationPage,
    },
    ({ query }) => agents.listConversations(query),
  );
  router.add(
    {
      ...ownerGet,
      path: "/conversations/{id}/messages",
      summary: "Read a conversation",
      query: PageQuery,
      response: RelayMessagePage,
    },
    ({ id, query }) => agents.listConversationMessages(id, query),
  );
}
