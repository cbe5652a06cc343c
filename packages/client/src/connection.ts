import { WIRE_PREFIX } from "@firefly/api/wire";
import { signRequest } from "@firefly/auth/proof";
import { Http, type HttpRequest } from "./http";
import type { Credential } from "./state/key-store";

/** A method and a path below /api/v1, such as `GET inbox?limit=1`. */
export type Route = `${"GET" | "POST"} ${string}`;

export interface Call {
  body?: object;
  /** The Idempotency-Key. */
  key?: string;
  /** How long the service may legitimately delay its response, as in a long poll. */
  waitSeconds?: number;
  /** The number of times to retry after a lost response or a transient error. */
  retries?: number;
  /** The maximum response size in characters. The default fits a batch of messages. */
  maxResponseChars?: number;
  signal?: AbortSignal;
}

const RESPONSE_TIMEOUT_SECONDS = 10;

/** About ten seconds of retries, which is longer than a service restart. */
export const DEFAULT_RETRIES = 6;

/** Signs requests with one credential. An empty session id means no session. */
export class Connection {
  readonly http: Http;

  constructor(
    origin: string,
    private readonly credential: Credential,
    private readonly device: string | undefined,
  ) {
    this.http = new Http(origin);
  }

  /** Returns a signed request. It contains a nonce, so it can be sent only once. */
  sign(
    route: Route,
    session: string,
    { body: value = {}, key = "", waitSeconds = 0, maxResponseChars, signal }: Call = {},
  ): HttpRequest {
    const [method = "", subpath] = route.split(" ");
    const path = `${WIRE_PREFIX}/${subpath}`;
    const body = method === "POST" ? JSON.stringify(value) : "";
    const { device, credential } = this;
    const fields = {
      method,
      target: path,
      token: credential.code,
      session,
      idempotencyKey: key,
      body,
      device,
    };
    const headers = signRequest(fields, credential.key);
    if (body) headers["content-type"] = "application/json";
    const timeoutMs = (waitSeconds + RESPONSE_TIMEOUT_SECONDS) * 1000;
    return { method, path, headers, body, signal, timeoutMs, maxResponseChars };
  }

  /** Sends the request once, without retries. */
  async request<ResponseBody>(route: Route, session: string, call?: Call): Promise<ResponseBody> {
    return (await this.http.requestJson(this.sign(route, session, call))) as ResponseBody;
  }
}
