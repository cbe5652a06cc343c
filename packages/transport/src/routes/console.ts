import { ConsoleSession, SIGN_IN_FRAGMENT, SignInLink } from "@firefly/api";
import { parseBearerToken } from "@firefly/auth";
import { serveStatic } from "@hono/node-server/serve-static";
import type { Hono, MiddlewareHandler } from "hono";
import { compress } from "hono/compress";
import { secureHeaders } from "hono/secure-headers";
import { z } from "zod";
import type { Env } from "../http/api-request";
import type { Router } from "../http/router";
import type { Services } from "../services";

/** Each of these paths serves `index.html`, which renders the view on the client. */
const VIEW_PATHS = ["/", "/jobs/*", "/workflows", "/runs/*", "/agents", "/monitor", "/conversations/*"];

const [SELF, NONE] = [["'self'"], ["'none'"]];

const securityHeaders = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: NONE,
    scriptSrc: SELF,
    styleSrc: SELF,
    imgSrc: SELF,
    fontSrc: SELF,
    connectSrc: SELF,
    baseUri: NONE,
    formAction: NONE,
    frameAncestors: NONE,
  },
  xFrameOptions: "DENY",
  // HSTS applies to a whole domain, so the reverse proxy decides whether to set it.
  strictTransportSecurity: false,
});

/** The console's static files contain no data, so they require no token. */
export function addConsoleFiles(app: Hono<Env>, { consoleDir: root }: Services): void {
  const page = serveStatic({ root, path: "index.html" });
  for (const view of VIEW_PATHS) app.get(view, securityHeaders, withCacheControl("no-cache"), page);
  // An asset's file name contains a hash of its content.
  app.get(
    "/assets/*",
    securityHeaders,
    withCacheControl("public, max-age=31536000, immutable"),
    compress(),
    serveStatic({ root }),
  );
}

function withCacheControl(policy: string): MiddlewareHandler {
  return async (context, next) => {
    await next();
    if (context.res.ok) context.header("cache-control", policy);
  };
}

export function addSignInRoutes(router: Router, { tokens, service }: Services): void {
  const ownerPost = { method: "post", access: "owner" } as const;
  router.add(
    {
      ...ownerPost,
      path: "/console/links",
      summary: "Create a single-use sign-in link",
      response: SignInLink,
    },
    async ({ caller }) => {
      const { code, expiresAt } = await tokens.console.issueCode(caller);
      const buildSignInUrl = (origin: string) => `${origin}/${SIGN_IN_FRAGMENT}${code}`;
      return {
        url: buildSignInUrl(service.getStatus().url),
        publicUrl: service.publicOrigin ? buildSignInUrl(service.publicOrigin) : null,
        expiresAt,
      };
    },
  );
  router.add(
    {
      ...ownerPost,
      path: "/console/sessions",
      summary: "Exchange a sign-in code for a console token",
      takesLinkCode: true,
      response: ConsoleSession,
    },
    ({ caller }) => tokens.console.openSession(caller),
  );
  router.add(
    {
      ...ownerPost,
      path: "/console/sign-out",
      summary: "End the caller's console session and its descendants",
      response: z.object({}),
    },
    async ({ request }) => {
      await tokens.console.closeSession(parseBearerToken(request.header("authorization")) ?? "");
      return {};
    },
  );
}
