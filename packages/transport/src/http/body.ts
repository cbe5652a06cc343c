import type { IncomingMessage } from "node:http";
import { formatCount, getErrorMessage, Refusal, type RefusalCode } from "@firefly/api";
import { assertJsonWithinLimits } from "./json-bounds";

const JSON_TYPE = /^application\/json\s*(;|$)/i;
const utf8 = new TextDecoder("utf-8", { fatal: true });

const createTooLargeError = (maxBytes: number) =>
  new Refusal(
    "TOO_LARGE",
    `The request's body is larger than the maximum of ${formatCount(maxBytes)} bytes.`,
  );

/** A request with no body needs no content type. */
export async function readJsonBytes(request: IncomingMessage, maxBytes: number): Promise<Buffer> {
  const {
    "content-type": type,
    "content-length": length = "0",
    "transfer-encoding": encoding,
  } = request.headers;
  const hasBody = encoding !== undefined || length !== "0";
  if (type === undefined ? hasBody : !JSON_TYPE.test(type)) {
    throw new Refusal("UNSUPPORTED_MEDIA_TYPE", "Send JSON, with the header Content-Type: application/json.");
  }
  const bytes = await readBytes(request, maxBytes);
  assertJsonWithinLimits(bytes);
  return bytes;
}

/** Parses `bytes` as JSON. Empty input is parsed as `{}`. */
export function parseJson(bytes: Uint8Array, code: RefusalCode): unknown {
  try {
    return bytes.length === 0 ? {} : JSON.parse(utf8.decode(bytes));
  } catch (error) {
    throw new Refusal(code, `The request's body is not valid JSON: ${getErrorMessage(error)}`);
  }
}

function readBytes(request: IncomingMessage, maxBytes: number): Promise<Buffer> {
  if (Number(request.headers["content-length"]) > maxBytes)
    return Promise.reject(createTooLargeError(maxBytes));
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let totalBytes = 0;
    request.on("data", (chunk: Buffer) => {
      totalBytes += chunk.length;
      if (totalBytes > maxBytes) reject(createTooLargeError(maxBytes));
      else chunks.push(chunk);
    });
    request.on("end", () => resolve(Buffer.concat(chunks)));
    request.on("error", () => reject(new Refusal("MALFORMED_JSON", "The request's body was truncated.")));
  });
}
