import { Refusal } from "@firefly/api";
import { buildProofText } from "../proof";
import { parseBearerToken } from "../secrets";
import { CLOCK_TOLERANCE_MS } from "./nonces";

export interface SignedRequest {
  method: string;
  /** The path and query, exactly as sent. */
  target: string;
  /** Returns the value of a header. `name` must be lowercase. */
  header(name: string): string | undefined;
  body: Uint8Array;
}

export interface Proof {
  nonce: string;
  text: Buffer;
  signature: Buffer;
}

export const createInvalidProofRefusal = (reason: string): Refusal =>
  new Refusal("KEY_PROOF_INVALID", reason);

/** Parses the proof headers, and validates their format and timestamp. Does not verify the signature. */
export function parseProof({ method, target, header, body }: SignedRequest, now: number): Proof {
  const [time = "", nonce = "", proof = ""] = ["x-bridge-time", "x-bridge-nonce", "x-bridge-proof"].map(
    header,
  );
  if (!/^\d{1,15}$/.test(time))
    throw createInvalidProofRefusal("X-Bridge-Time must be Unix time in milliseconds.");
  if (!/^[\w-]{22,86}$/.test(nonce))
    throw createInvalidProofRefusal("X-Bridge-Nonce must be 22 to 86 base64url characters.");
  if (!/^[\w-]{86}$/.test(proof))
    throw createInvalidProofRefusal("X-Bridge-Proof must be an Ed25519 signature in unpadded base64url.");

  const skewMs = Number(time) - now;
  if (Math.abs(skewMs) > CLOCK_TOLERANCE_MS) {
    const skewDescription = `${Math.round(Math.abs(skewMs) / 1000)} s ${skewMs > 0 ? "ahead of" : "behind"}`;
    throw createInvalidProofRefusal(
      `This device's clock is ${skewDescription} the service's. Set the right time, and try again.`,
    );
  }
  const text = buildProofText({
    method,
    target,
    time,
    nonce,
    body,
    token: parseBearerToken(header("authorization")) ?? "",
    session: header("x-bridge-session") ?? "",
    idempotencyKey: header("idempotency-key") ?? "",
    device: header("x-bridge-device") || undefined,
  });
  return { nonce, text, signature: Buffer.from(proof, "base64url") };
}
