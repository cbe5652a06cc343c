import { NewToken, Rotated, Token, TokenList, TokenRequest } from "@firefly/api";
import type { Router } from "../http/router";
import type { Services } from "../services";

export function addTokenRoutes(router: Router, { tokens, targetResolver }: Services): void {
  router.add(
    {
      method: "post",
      path: "/tokens",
      access: "owner",
      summary: "Create a token",
      body: TokenRequest,
      response: NewToken,
      status: 201,
    },
    async ({ body }) => tokens.create({ ...body, ...(await targetResolver.resolveTokenGrant(body)) }),
  );

  router.add(
    { method: "get", path: "/tokens", access: "owner", summary: "List tokens", response: TokenList },
    async () => ({
      tokens: await tokens.list(),
    }),
  );

  router.add(
    {
      method: "post",
      path: "/tokens/{id}/revoke",
      access: "owner",
      summary: "Revoke a token",
      response: Token,
    },
    ({ id }) => tokens.revoke(id),
  );

  router.add(
    {
      method: "post",
      path: "/tokens/{id}/restore",
      access: "owner",
      summary: "Restore a chat's revoked token",
      response: Token,
    },
    ({ id }) => tokens.restore(id),
  );

  router.add(
    {
      method: "post",
      path: "/tokens/rotate-owner",
      access: "owner",
      summary: "Replace the owner's token",
      response: Rotated,
    },
    () => tokens.rotateOwner(),
  );
}
