import { API_PREFIX, ErrorBody, Refusal, validate } from "@firefly/api";
import { type Access, assertAccess, type Caller, parseBearerToken } from "@firefly/auth";
import type { Jobs } from "@firefly/core";
import type { OpenAPIHono } from "@hono/zod-openapi";
import type { Context } from "hono";
import { z } from "zod";
import type { Services } from "../services";
import { type ApiRequest, authenticate, type Env, toApiRequest } from "./api-request";
import type { DirectApi } from "./direct";

export interface Route<Body, Query, ResponseBody> {
  method: "get" | "post";
  /** Relative to `API_PREFIX`, with at most one parameter, `{id}`. */
  path: string;
  access: Access;
  summary: string;
  body?: z.ZodType<Body>;
  query?: z.ZodType<Query> & z.ZodObject;
  response: z.ZodType<ResponseBody>;
  status?: 201;
  /** The route accepts a sign-in link's code in place of the owner's token, and consumes the code. */
  takesLinkCode?: true;
  /** With `access` "owner": the route requires the owner's token, and rejects a console session. */
  rejectsConsoleSession?: true;
  /** The route supports the Idempotency-Key header. Every other POST is idempotent or rejects a repeated request. */
  acceptsIdempotencyKey?: true;
}

export interface StreamRoute<Query, Item> extends Route<unknown, Query, Item> {
  /** The content type of the stream. `response` is the schema of one stream item. */
  streamContentType: "text/event-stream" | "application/jsonl";
}

export interface RouteCall<Body, Query> {
  caller: Caller;
  /** The queue, restricted to the jobs that `caller` may access. */
  jobs: Jobs;
  id: string;
  body: Body;
  query: Query;
  idempotencyKey: string | undefined;
  request: ApiRequest;
}

const EMPTY_SCHEMA = z.strictObject({});
const ID_PARAMS = z.object({ id: z.string() });
const IDEMPOTENCY_HEADERS = z.object({ "Idempotency-Key": z.string().optional() });

const toOpenApiContent = (schema: z.ZodType, type = "application/json") => ({ [type]: { schema } });

const toRouterPath = ({ path }: { path: string }) => API_PREFIX + path.replace("{id}", ":id");

/** Derives each route's access check, validation and OpenAPI entry from a single declaration. */
export class Router {
  constructor(
    private readonly app: OpenAPIHono<Env>,
    private readonly direct: DirectApi,
    private readonly services: Services,
  ) {}

  add<Body, Query, ResponseBody>(
    route: Route<Body, Query, ResponseBody>,
    handle: (call: RouteCall<Body, Query>) => Promise<NoInfer<ResponseBody>>,
  ): void {
    const handleRequest = async (request: ApiRequest) =>
      handle(await this.authorizeAndValidate(route, request));
    this.registerOpenApiPath(route);
    this.direct.add(route.method, toRouterPath(route), handleRequest);
    this.app.on(route.method, toRouterPath(route), async (context) =>
      context.json((await handleRequest(toApiRequest(context))) as object, route.status),
    );
  }

  addStream<Query, Item>(
    route: StreamRoute<Query, Item>,
    handle: (call: RouteCall<unknown, Query>, context: Context<Env>) => Promise<Response>,
  ): void {
    this.registerOpenApiPath(route);
    this.app.on(route.method, toRouterPath(route), async (context) =>
      handle(await this.authorizeAndValidate(route, toApiRequest(context)), context),
    );
  }

  private async authorizeAndValidate<Body, Query>(
    route: Route<Body, Query, unknown>,
    request: ApiRequest,
  ): Promise<RouteCall<Body, Query>> {
    const { queue, tokens } = this.services;
    const { commitCount } = tokens.revocations;
    const linkCaller = await this.consumeLinkCode(route, request);
    const caller = linkCaller ?? (await authenticate(request, this.services));
    assertAccess(caller, route.access);
    if (route.rejectsConsoleSession && caller.kind === "owner" && caller.isConsole)
      throw new Refusal("FORBIDDEN", "A console session cannot do this. Use the owner's token.");
    const call = {
      caller,
      jobs: caller.kind === "owner" ? queue : queue.forApplication(caller.token.id),
      id: request.id,
      query: validate(route.query ?? EMPTY_SCHEMA, request.query) as Query,
      body: (route.method === "post"
        ? validate(route.body ?? EMPTY_SCHEMA, await request.readJson())
        : undefined) as Body,
      idempotencyKey: request.header("idempotency-key"),
      request,
    };
    // A client can delay the body until after its token is revoked.
    if (!linkCaller && tokens.revocations.commitCount !== commitCount)
      await authenticate(request, this.services);
    return call;
  }

  private consumeLinkCode(
    { takesLinkCode }: Pick<Route<unknown, unknown, unknown>, "takesLinkCode">,
    request: ApiRequest,
  ): Promise<Caller> | undefined {
    const { console } = this.services.tokens;
    const secret = (takesLinkCode && parseBearerToken(request.header("authorization"))) || "";
    return console.isCode(secret) ? console.consumeCode(secret) : undefined;
  }

  private registerOpenApiPath({
    method,
    path,
    access,
    summary,
    body,
    query,
    response,
    status,
    streamContentType,
    acceptsIdempotencyKey,
    rejectsConsoleSession,
  }: Route<unknown, unknown, unknown> & Partial<StreamRoute<unknown, unknown>>): void {
    const ownerDescription = rejectsConsoleSession
      ? "Requires the owner's token, and not a console session."
      : "Only for the owner.";
    this.app.openAPIRegistry.registerPath({
      method,
      path: API_PREFIX + path,
      summary,
      description: access === "owner" ? ownerDescription : `Needs the \`${access}\` scope.`,
      security: [{ token: [access] }],
      request: {
        params: path.includes("{id}") ? ID_PARAMS : undefined,
        query,
        headers: acceptsIdempotencyKey && IDEMPOTENCY_HEADERS,
        body: body && { content: toOpenApiContent(body) },
      },
      responses: {
        [status ?? 200]: { description: summary, content: toOpenApiContent(response, streamContentType) },
        default: { description: "A refusal", content: toOpenApiContent(ErrorBody) },
      },
    });
  }
}
