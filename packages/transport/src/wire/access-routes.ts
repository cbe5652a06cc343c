import {
  ClaimRequest,
  isRefusal,
  SessionRequest,
  toIsoTime,
  WIRE_LIMITS,
  WIRE_PREFIX,
  type WireBootstrap,
} from "@firefly/api";
import {
  assertOpen,
  CHALLENGE_SECONDS,
  canonicalizePublicKey,
  claimCode,
  closeSession,
  issueChallenge,
  openSession,
} from "@firefly/auth";
import type { RequestContext } from "@firefly/relay";
import { z } from "zod";
import type { RelaySettings, Services } from "../services";
import { parseBody } from "./signed-request";
import type { WireRouter } from "./wire-router";

export const SOCKET_PATH: string = `${WIRE_PREFIX}/socket`;
export const EVENTS_PATH: string = `${WIRE_PREFIX}/events`;

const EMPTY_BODY = z.object({});

function buildBootstrap(
  { agent, now }: RequestContext,
  { transports, requestsPerMinute }: RelaySettings,
): WireBootstrap {
  return {
    protocol: { major: 1, minor: 3 },
    server_time: toIsoTime(now),
    identity: { id: agent.id, name: agent.name, project_id: agent.projectId },
    limits: {
      request_bytes: WIRE_LIMITS.bodyBytes,
      message_bytes: WIRE_LIMITS.messageBytes,
      batch_messages: WIRE_LIMITS.batchMessages,
      batch_bytes: WIRE_LIMITS.batchBytes,
      wait_seconds: WIRE_LIMITS.waitSeconds,
      requests_per_minute: requestsPerMinute,
    },
    capabilities: {
      message_transports: transports,
      websocket_path: SOCKET_PATH,
      events_path: EVENTS_PATH,
      stream_lifetime_seconds: WIRE_LIMITS.streamSeconds,
      heartbeat_seconds: WIRE_LIMITS.heartbeatSeconds,
      contact_schedule: true,
    },
  };
}

/** Adds the routes for enrollment, and for opening and closing sessions. */
export function addAccessRoutes(router: WireRouter, { agentApi, relay }: Services): void {
  router.add("POST enrollments/claim", (request) => {
    const publicKey = canonicalizePublicKey(parseBody(request, ClaimRequest).public_key);
    const claimEnrollment = async ({ tx, agent, credential, device, now }: RequestContext) => {
      await claimCode(tx, credential, publicKey, device, now);
      return { registered: true, agent_id: agent.id, device_bound: device !== null };
    };
    return agentApi.runAuthenticated(request, claimEnrollment, publicKey);
  });

  router.add("POST sessions/challenge", (request) =>
    agentApi.runAuthenticated(request, async ({ tx, credential, now }) => {
      parseBody(request, EMPTY_BODY);
      return { challenge: await issueChallenge(tx, credential, now), expires_in_seconds: CHALLENGE_SECONDS };
    }),
  );

  router.add("POST sessions", async (request) => {
    const sessionOrConflict = await agentApi.runAuthenticated(
      request,
      ({ tx, credential, sessionId, now }) => {
        const { challenge } = parseBody(request, SessionRequest);
        return openSession(tx, credential, { presentedId: sessionId, challenge }, now).catch((error) => {
          // Returned rather than thrown, since throwing would roll back the transaction that consumes the challenge.
          if (isRefusal(error, "SESSION_CONFLICT")) return error;
          throw error;
        });
      },
    );
    if (isRefusal(sessionOrConflict)) throw sessionOrConflict;
    return { session_id: sessionOrConflict.id, generation: sessionOrConflict.generation };
  });

  router.add("GET bootstrap", (request) =>
    agentApi.runAuthenticated(request, async (requestContext) => buildBootstrap(requestContext, relay)),
  );

  router.add("POST sessions/current/close", (request) =>
    agentApi.runAuthenticated(request, async ({ tx, agent, session, now }) => {
      parseBody(request, EMPTY_BODY);
      // A retry after a lost response must not close a newer session.
      if (session?.state !== "closed") {
        assertOpen(session);
        await closeSession(tx, agent.id, now);
      }
      return { closed: true };
    }),
  );
}
