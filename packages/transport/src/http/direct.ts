import { FireflyClient, type HttpRequest, type HttpResponse, Refusal } from "@firefly/api";
import { TrieRouter } from "hono/router/trie-router";
import type { Services } from "../services";
import type { ApiRequest } from "./api-request";
import { toHttpError } from "./errors";

type RouteHandler = (request: ApiRequest) => Promise<unknown>;

async function* toJsonBody(value: unknown): AsyncIterable<string> {
  yield JSON.stringify(value);
}

/**
 * Serves the API's JSON routes to an in-process client, without a socket and with the same checks as for any other
 * client.
 */
export class DirectApi {
  private readonly routes = new TrieRouter<RouteHandler>();

  constructor(private readonly onError: Services["onError"]) {}

  add(method: string, path: string, handler: RouteHandler): void {
    this.routes.add(method.toUpperCase(), path, handler);
  }

  /** Each request authenticates `token` again, since it can be revoked while the MCP request's body is delayed. */
  createClient(token: string): FireflyClient {
    const transport = (request: HttpRequest) => this.respond(request);
    return new FireflyClient({ url: "http://localhost", token, transport });
  }

  private async respond(request: HttpRequest): Promise<HttpResponse> {
    try {
      return { status: 200, body: toJsonBody(await this.dispatchRequest(request)) };
    } catch (error) {
      const { status, body } = toHttpError(error, this.onError);
      return { status, body: toJsonBody(body) };
    }
  }

  private dispatchRequest({ method, url, headers, body = "{}", signal }: HttpRequest): Promise<unknown> {
    const { pathname, searchParams } = new URL(url);
    const [match] = this.routes.match(method, pathname)[0];
    if (!match) throw new Refusal("NOT_FOUND", "Nothing has that id or name.");
    const [handler, { id = "" }] = match;
    return handler({
      id: decodeURIComponent(String(id)),
      query: Object.fromEntries(searchParams),
      header: (name) => headers[name],
      readJson: async () => JSON.parse(body),
      getDisconnectSignal: () => signal ?? new AbortController().signal,
    });
  }
}
