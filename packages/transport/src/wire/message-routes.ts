import {
  AcknowledgeRequest,
  AddressedMessage,
  ConnectionMode,
  ConversationRequest,
  HistoryQuery,
  InboxQuery,
  PeersQuery,
  ShortMessage,
  toIsoTime,
  validate,
  type WireMessageRequest,
} from "@firefly/api";
import {
  type AgentRequest,
  acknowledge,
  applyDeclaredMode,
  getVisibleMessage,
  openConversation,
  readHistory,
  readPeerPage,
  saveContact,
  sendAsAgent,
  toWireMessage,
} from "@firefly/relay";
import { parseJson } from "../http/body";
import { createDisconnectController } from "../http/disconnect-controller";
import type { Services } from "../services";
import { parseBody, parseIdempotencyKey } from "./signed-request";
import type { WireRouter } from "./wire-router";

/** Selects the schema before validating, so that an error names a field of the schema that the sender intended. */
function parseMessageRequest(request: AgentRequest): WireMessageRequest {
  const body = parseJson(request.body, "INVALID_REQUEST");
  return body instanceof Object && "to" in body
    ? validate(ShortMessage, body)
    : validate(AddressedMessage, body);
}

export function addMessageRoutes(router: WireRouter, { agentApi }: Services): void {
  router.addSessionRoute("GET peers", ({ tx, agent, now }, _request, { req }) =>
    readPeerPage(tx, agent, validate(PeersQuery, req.query()), now),
  );

  router.addSessionRoute("POST conversations", async ({ tx, agent, now }, request) => {
    const { recipient_agent_id: peerId } = parseBody(request, ConversationRequest);
    const { id, first, second, createdAt } = await openConversation(
      tx,
      agent,
      peerId,
      parseIdempotencyKey(request),
      now,
    );
    return {
      id,
      project_id: agent.projectId,
      agent_ids: [...new Set([first, second])],
      created_at: toIsoTime(createdAt),
    };
  });

  router.addSessionRoute("GET conversations/:id/messages", async ({ tx, agent }, _request, { req }) => {
    const { after_sequence: after, limit } = validate(HistoryQuery, req.query());
    const { relayMessages, hasMore } = await readHistory(tx, req.param("id") ?? "", agent.id, after, limit);
    return {
      messages: relayMessages.map((relayMessage) => toWireMessage(relayMessage)),
      has_more: hasMore,
      next_sequence: String(relayMessages.at(-1)?.sequence ?? after),
    };
  });

  router.addSessionRoute("POST messages", async ({ tx, agent, now }, request) =>
    toWireMessage(
      await sendAsAgent(tx, agent, parseMessageRequest(request), parseIdempotencyKey(request), now),
    ),
  );

  router.addSessionRoute("GET messages/:id", async ({ tx, agent }, _request, { req }) =>
    toWireMessage(await getVisibleMessage(tx, req.param("id") ?? "", agent.id)),
  );

  router.add("GET inbox", (request, context) =>
    agentApi.poll(
      request,
      () => validate(InboxQuery, context.req.query()),
      createDisconnectController(context).signal,
    ),
  );

  router.addSessionRoute("POST acknowledgements", async ({ tx, agent, now }, request) => ({
    acknowledged: await acknowledge(tx, agent.id, parseBody(request, AcknowledgeRequest).message_ids, now),
  }));

  router.addSessionRoute("POST connection-mode", async ({ tx, session, now }, request) => {
    await saveContact(
      tx,
      session,
      applyDeclaredMode(session.contact, parseBody(request, ConnectionMode), now),
    );
    return { reported: true };
  });
}
