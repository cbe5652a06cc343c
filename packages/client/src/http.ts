import type { Agent, IncomingMessage } from "node:http";
import { createRequire } from "node:module";
import { WIRE_LIMITS } from "@firefly/api/wire";
import {
  type ClientError,
  createBadResponseError,
  getErrorMessage,
  NoResponseError,
  parseErrorResponse,
} from "./errors";
import { parseObject } from "./json";

export interface HttpRequest {
  method: string;
  path: string;
  headers: Record<string, string>;
  body: string;
  /** The socket inactivity timeout. */
  timeoutMs: number;
  maxResponseChars?: number;
  signal: AbortSignal | undefined;
}

const MAX_RESPONSE_CHARS: number = 8 * WIRE_LIMITS.batchBytes;

// On newer Node versions, an `import` of node:http also loads the whole fetch library, which doubles a command's
// startup time.
const requireModule = createRequire(import.meta.url);

/** An HTTP client for one origin, with keep-alive connections. */
export class Http {
  private readonly protocol: Pick<typeof import("node:http"), "Agent" | "request">;
  private readonly agent: Agent;

  constructor(readonly origin: string) {
    this.protocol = requireModule(origin.startsWith("https:") ? "node:https" : "node:http");
    this.agent = new this.protocol.Agent({ keepAlive: true });
  }

  /** Resolves with a 200 response whose body has not been read yet. Throws for any other status. */
  async open({ body, timeoutMs, maxResponseChars: _, ...options }: HttpRequest): Promise<IncomingMessage> {
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      const request = this.protocol.request(this.origin, {
        ...options,
        agent: this.agent,
        timeout: timeoutMs,
      });
      request.on("timeout", () => request.destroy(new Error(`no data received for ${timeoutMs / 1000} s`)));
      request.on("error", (error) => reject(this.toConnectionError(error)));
      request.on("response", resolve).end(body);
    });
    if (response.statusCode === 200) return response;
    throw parseErrorResponse(
      response.statusCode ?? 0,
      await this.readJson(response),
      response.headers["retry-after"],
    );
  }

  async requestJson(request: HttpRequest): Promise<object> {
    const responseBody = await this.readJson(await this.open(request), request.maxResponseChars);
    if (!responseBody) throw createBadResponseError(`The response from ${this.origin} is not JSON.`);
    return responseBody;
  }

  async *readChunks(response: IncomingMessage): AsyncGenerator<string> {
    try {
      yield* response.setEncoding("utf8");
    } catch (error) {
      throw this.toConnectionError(error);
    }
  }

  private async readJson(response: IncomingMessage, maxChars?: number): Promise<object | undefined> {
    let text = "";
    for await (const chunk of this.readChunks(response)) text = appendChunk(text, chunk, maxChars);
    return parseObject(text);
  }

  private toConnectionError(error: unknown): ClientError {
    // When several addresses all fail, the error has a code and no message.
    const { code = "" } = error as NodeJS.ErrnoException;
    const cause = `${this.origin} (${getErrorMessage(error).trim() || code})`;
    if (/CERT|SELF_SIGNED|UNABLE_TO_VERIFY/.test(code)) {
      const advice = "If a private authority signed it, name that authority's file in NODE_EXTRA_CA_CERTS.";
      return new NoResponseError(
        "UNTRUSTED_CERTIFICATE",
        `Cannot trust the certificate of ${cause}. ${advice}`,
      );
    }
    const advice = "Check that the service is running, and that this machine can reach it.";
    return new NoResponseError("UNREACHABLE", `No response from ${cause}. ${advice}`);
  }
}

/** Returns `text + chunk`. Throws if that exceeds `maxChars`, so that no server can exhaust this process's memory. */
export function appendChunk(text: string, chunk: string, maxChars: number = MAX_RESPONSE_CHARS): string {
  if (text.length + chunk.length > maxChars)
    throw createBadResponseError("The response is too large to be from Firefly.");
  return text + chunk;
}
