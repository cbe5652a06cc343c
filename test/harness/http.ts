import { once } from "node:events";
import { type IncomingMessage, request } from "node:http";
import { createInterface } from "node:readline";
import { json } from "node:stream/consumers";
import type { Firefly } from "./firefly";

// Raw HTTP helpers, for requests that the typed client cannot send and for response details that it hides.

export const JSON_TYPE: Record<string, string> = { "content-type": "application/json" };

export interface HttpCall {
  /** The bearer token. Defaults to the owner's token; null sends no `Authorization` header. */
  token?: string | null;
  headers?: Record<string, string>;
  /** Sent as JSON. */
  body?: unknown;
  /** Sent unchanged as the body, with no default content type. */
  raw?: string | Uint8Array;
}

/**
 * Sends a request, and resolves once the response headers have arrived. `route` is a method and a path, such as `GET
 * /healthz`.
 */
export async function sendRequest(
  firefly: Firefly,
  route: string,
  call: HttpCall = {},
): Promise<IncomingMessage> {
  const { token = firefly.ownerToken, body, raw } = call;
  const [method, path] = route.split(" ");
  const headers = {
    ...(token !== null && { authorization: `Bearer ${token}` }),
    ...(body !== undefined && JSON_TYPE),
    ...call.headers,
  };
  const clientRequest = request(firefly.address.url, { method, path, headers, agent: false });
  // Ignores the write error that follows the response when the service rejects a request without reading its body.
  clientRequest.on("error", () => {}).end(raw ?? JSON.stringify(body));
  return (await once(clientRequest, "response"))[0];
}

export async function requestJson(
  firefly: Firefly,
  route: string,
  call?: HttpCall,
): Promise<{ status: number | undefined; body: unknown }> {
  const response = await sendRequest(firefly, route, call);
  return { status: response.statusCode, body: await json(response) };
}

/**
 * Reads the frames of an event stream, up to and including the first of type `lastType`, or else until the stream ends.
 */
export async function readFrames(stream: IncomingMessage, lastType?: string): Promise<object[]> {
  const frames: object[] = [];
  let fields: Record<string, string> = {};
  for await (const line of createInterface({ input: stream })) {
    const [, name, value = ""] = /^(\w+): (.*)$/.exec(line) ?? [];
    if (name) fields[name] = value;
    if (line !== "") continue;
    if (fields.data) frames.push({ ...fields, data: JSON.parse(fields.data) });
    if (fields.data && fields.event === lastType) break;
    fields = {};
  }
  stream.destroy();
  return frames;
}

/** Returns every route in the service's router, such as `GET /v1/bridge/jobs/{id}` and `ALL /mcp`. */
export async function listRoutes(firefly: Firefly): Promise<string[]> {
  return Object((await requestJson(firefly, "GET /openapi.json")).body)["x-routes"];
}

/**
 * Posts one message to /mcp. The returned `body` is the JSON response, or the data of the last frame of a streamed
 * response.
 */
export async function postMcp(firefly: Firefly, call: HttpCall): ReturnType<typeof requestJson> {
  const headers = { ...JSON_TYPE, accept: "application/json, text/event-stream", ...call.headers };
  const response = await sendRequest(firefly, "POST /mcp", { ...call, headers });
  const isStream = response.headers["content-type"]?.startsWith("text/event-stream");
  const body = isStream ? Object((await readFrames(response)).at(-1)).data : await json(response);
  return { status: response.statusCode, body };
}

/** Calls `tool` at /mcp with the JSON text `input`. Returns the text of its output, or `CODE: message` for an error. */
export async function callMcpTool(
  firefly: Firefly,
  token: string | null,
  tool: string,
  input: string,
): Promise<string> {
  const raw = `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"${tool}","arguments":${input}}}`;
  const { result, error, ...refusal } = Object((await postMcp(firefly, { token, raw })).body);
  const { code, message } = error ?? refusal;
  return result?.content[0].text ?? `${code}: ${message}`;
}
