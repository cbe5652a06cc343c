import { getErrorMessage, REFUSAL_STATUS, Refusal, type RefusalCode } from "../refusal";
import type { FeedItem } from "../shapes/event";
import type { ErrorBody } from "../shapes/fields";
import { isEventStream } from "../wire";
import { parseEvents } from "./events";
import type { HttpRequest, HttpResponse, HttpTransport } from "./transport";

export interface ConnectionOptions {
  /** The service's origin, such as `http://127.0.0.1:8766`. */
  url: string;
  token?: string;
  transport: HttpTransport;
}

export interface CallOptions {
  query?: Record<string, string | number | undefined>;
  body?: unknown;
  idempotencyKey?: string;
  signal?: AbortSignal;
}

/** Sends HTTP requests, and converts every failure into a `Refusal`. */
export class Connection {
  constructor(private readonly options: ConnectionOptions) {}

  async requestJson<ResponseBody>(
    method: HttpRequest["method"],
    path: string,
    call?: CallOptions,
  ): Promise<ResponseBody> {
    return this.parseJson(await readBody(await this.requestStream(method, path, call)));
  }

  async requestEvents(path: string, call: CallOptions): Promise<AsyncIterable<FeedItem>> {
    const { contentType, body } = await this.sendRequest("GET", path, call);
    if (isEventStream(contentType)) return parseEvents(body, (data) => this.parseJson(data));
    await readBody(body);
    throw this.createNotFireflyRefusal();
  }

  async requestStream(
    method: HttpRequest["method"],
    path: string,
    call: CallOptions = {},
  ): Promise<AsyncIterable<string>> {
    return (await this.sendRequest(method, path, call)).body;
  }

  private async sendRequest(
    method: HttpRequest["method"],
    path: string,
    call: CallOptions,
  ): Promise<HttpResponse> {
    const response = await this.options.transport(this.buildRequest(method, path, call)).catch((error) => {
      throw this.createUnreachableRefusal(error);
    });
    const body = this.wrapStreamErrors(response.body);
    if (response.status < 300) return { ...response, body };

    const { code, message, field, suggestedActions } = this.parseJson<ErrorBody>(await readBody(body));
    throw new Refusal(code in REFUSAL_STATUS ? (code as RefusalCode) : "INTERNAL", message, {
      field,
      suggestedActions,
    });
  }

  private buildRequest(method: HttpRequest["method"], path: string, call: CallOptions): HttpRequest {
    const url = new URL(path, this.options.url);
    for (const [key, value] of Object.entries(call.query ?? {})) {
      if (value !== undefined) url.searchParams.set(key, String(value));
    }
    const headers: Record<string, string> = {};
    if (this.options.token) headers.authorization = `Bearer ${this.options.token}`;
    if (call.idempotencyKey !== undefined) headers["idempotency-key"] = call.idempotencyKey;
    if (method === "POST") headers["content-type"] = "application/json";
    const body = method === "POST" ? JSON.stringify(call.body ?? {}) : undefined;
    return { method, url: url.href, headers, body, signal: call.signal };
  }

  private async *wrapStreamErrors(body: AsyncIterable<string>): AsyncIterable<string> {
    try {
      yield* body;
    } catch (error) {
      throw this.createUnreachableRefusal(error);
    }
  }

  private parseJson<ResponseBody>(text: string): ResponseBody {
    try {
      return JSON.parse(text);
    } catch {
      throw this.createNotFireflyRefusal();
    }
  }

  private createNotFireflyRefusal(): Refusal {
    return new Refusal("UNAVAILABLE", `The server at ${this.options.url} is not Firefly.`);
  }

  private createUnreachableRefusal(cause: unknown): Refusal {
    const message = `The service at ${this.options.url} did not respond (${getErrorMessage(cause)}).`;
    return new Refusal("UNAVAILABLE", message, { cause });
  }
}

async function readBody(body: AsyncIterable<string>): Promise<string> {
  let text = "";
  for await (const chunk of body) text += chunk;
  return text;
}
