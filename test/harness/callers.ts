import { randomUUID } from "node:crypto";
import { type Claim, SCOPES, type TokenRequest } from "@firefly/api";
import type { Firefly } from "./firefly";
import { WireAgent } from "./wire-agent";

// Creates credentials for every kind of caller, both valid and invalid. The service needs the profile `upper`.

export const createSignInCode = async (firefly: Firefly): Promise<string> =>
  (await firefly.client.signInLink()).url.split("=")[1] ?? "";

export async function createApplicationToken(
  firefly: Firefly,
  grant: Partial<TokenRequest> = {},
): Promise<string> {
  const request = { name: randomUUID(), scopes: [...SCOPES], profiles: ["upper"], ...grant };
  return (await firefly.client.createToken(request)).token;
}

/** Starts a resident's turn, which a device claims and does not finish. */
export async function claimResidentTurn(firefly: Firefly): Promise<{ device: WireAgent; claim: Claim }> {
  const [name, on] = [randomUUID(), randomUUID()];
  const device = await WireAgent.join(firefly, on);
  await firefly.client.addResident({ name, on, profile: "any" });
  await firefly.client.send(name, { text: "hello" });
  return { device, claim: (await device.call("POST host/claim", { body: { waitSeconds: 20 } })).body.claim };
}

/** Returns a token for each kind of caller. It rotates the owner's token, so call it first. */
export async function createAllTokens(firefly: Firefly): Promise<Record<string, string>> {
  const replacedToken = firefly.ownerToken;
  await firefly.client.rotateOwnerToken();
  const { client } = firefly;
  const createSessionToken = async (code: string) => (await firefly.createClient(code).signIn()).token;

  const consumedCode = await createSignInCode(firefly);
  const signedOutToken = await createSessionToken(consumedCode);
  await firefly.createClient(signedOutToken).signOut();
  const revokedToken = await createApplicationToken(firefly, { name: "revoked" });
  await client.revokeToken("revoked");
  const { device, claim } = await claimResidentTurn(firefly);
  const ticket = { jobId: claim.jobId, fence: claim.fence };
  await device.call("POST host/finish", { body: { ticket, ending: { type: "succeeded", result: "Done." } } });

  const tokens: Record<string, string> = {
    "the owner": firefly.ownerToken,
    "a console": await createSessionToken(await createSignInCode(firefly)),
    "a sign-in code": await createSignInCode(firefly),
    "a chat": (await client.chatToken({ dir: firefly.work })).token,
    "a resident's turn": (await claimResidentTurn(firefly)).claim.toolsToken ?? "",
    "a replaced owner's token": replacedToken,
    "a used sign-in code": consumedCode,
    "a console that signed out": signedOutToken,
    "an expired token": await createApplicationToken(firefly, { expires: "1ms" }),
    "a revoked token": revokedToken,
    "a turn that has ended": claim.toolsToken ?? "",
    "an agent's code without its key": device.invitation.code,
  };
  for (const scope of SCOPES)
    tokens[`the ${scope} scope`] = await createApplicationToken(firefly, { scopes: [scope] });
  return tokens;
}
