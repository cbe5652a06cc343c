import {
  Availability,
  ChatAgentRequest,
  ChatEnvironment,
  ChatTokenRequest,
  ENVIRONMENT_HEADER,
  Invitation,
  NewToken,
  ShellFields,
} from "@firefly/api";
import type { Router } from "../http/router";
import type { Services } from "../services";

/** Adds the routes that an MCP server calls at startup. */
export function addChatRoutes(router: Router, services: Services): void {
  const { tokens, agents, targetResolver, queue, service } = services;
  // These credentials are shared with open chats and do not expire, so a session would keep them after sign-out.
  const credentialRoute = { method: "post", access: "owner", rejectsConsoleSession: true } as const;
  router.add(
    {
      ...credentialRoute,
      path: "/chats/token",
      summary: "Get the token of a directory's chats",
      body: ChatTokenRequest,
      response: NewToken,
    },
    ({ body }) => tokens.issueChatToken(body),
  );
  router.add(
    {
      ...credentialRoute,
      path: "/chats/agent",
      summary: "Get a setup code for a chat",
      body: ChatAgentRequest,
      response: Invitation,
    },
    ({ body }) => agents.inviteChat(body),
  );
  router.add(
    {
      ...credentialRoute,
      path: "/chats/environment",
      summary: "Register the variables for a chat's jobs",
      body: ShellFields,
      response: ChatEnvironment,
    },
    async ({ body }) => ({ id: targetResolver.chatEnvironments.register(body) }),
  );

  router.add(
    {
      method: "get",
      path: "/availability",
      access: "read",
      summary: "Get what the caller may use, and the gates that block it",
      response: Availability,
    },
    async ({ caller, request }) => ({
      version: service.version,
      ...targetResolver.describeAvailability(
        caller,
        request.header(ENVIRONMENT_HEADER),
        await queue.status(),
      ),
    }),
  );
}
