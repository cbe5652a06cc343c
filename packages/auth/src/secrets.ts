import { randomBytes } from "node:crypto";
import { sha256 } from "./proof";

/** Returns a random secret. `prefix` lets a person or a secret scanner identify the type of a leaked token. */
export function generateSecret(prefix: string): string {
  return prefix + randomBytes(32).toString("base64url");
}

/** A secret has 256 random bits, so a fast hash is as secure as a slow hash. */
export const hashSecret: (secret: string) => string = sha256;

export function parseBearerToken(authorization: string | undefined): string | undefined {
  return /^Bearer +(\S+)$/i.exec(authorization ?? "")?.[1];
}
