export { Authenticator, readActiveCredential, type VerifiedIdentity } from "./agents/authenticator";
export {
  canonicalizePublicKey,
  claimCode,
  deleteAccess,
  issueSetupCode,
  revokeAccess,
  type SetupCode,
} from "./agents/enrollment";
export { Nonces } from "./agents/nonces";
export { RateLimit } from "./agents/rate-limit";
export {
  assertOpen,
  CHALLENGE_SECONDS,
  closeSession,
  findSession,
  issueChallenge,
  openSession,
} from "./agents/sessions";
export type { SignedRequest } from "./agents/signed-request";
export { type Access, assertAccess, assertNoOwnerFields, type Caller } from "./caller";
export { assertChatNotRevoked } from "./chat-tokens";
export { createOwnerToken, inheritOwnerTokens, isInherited } from "./owner-inheritance";
export { parseBearerToken } from "./secrets";
export { Tokens } from "./tokens";
