import { expect, test } from "vitest";
import { readLogin } from "./login";
import { RpcError } from "./rpc";

test.each([
  ["chatgpt", "subscription"],
  ["chatgptAuthTokens", "subscription"],
  ["personalAccessToken", "subscription"],
  ["apikey", "api"],
  ["agentIdentity", "api"],
  ["a method from a later version", "api"],
  [undefined, "signed_out"],
])("the login %s counts as %s", async (authMethod, kind) => {
  const rpc = { call: async () => ({ authMethod, requiresOpenaiAuth: true }) };
  expect(await readLogin(rpc, undefined)).toMatchObject({ kind });
});

test.each([
  ...["ent26", "law", "finserv", "enterprise_cbp_automation"].map((planType) => [planType, "api"]),
  ...["enterprise_cbp_usage_based", "hc_consumption"].map((planType) => [planType, "api"]),
  ...["plus", "team", "business", "enterprise", "edu"].map((planType) => [planType, "subscription"]),
])("the plan %s counts as %s", async (planType, kind) => {
  const rpc = { call: async () => ({ authMethod: "chatgpt", account: { planType } }) };
  expect(await readLogin(rpc, undefined)).toMatchObject({ kind });
});

test.each([
  ["plus", "subscription"],
  ["unknown", "unverified"],
])("behind a gateway, the usage endpoint's plan %s counts as %s", async (planType, kind) => {
  async function call(method) {
    if (method === "account/read") throw new RpcError("workspace routing discovery failed");
    return { authMethod: "chatgpt", config: { openai_base_url: "gateway" }, rateLimits: { planType } };
  }
  expect(await readLogin({ call }, undefined)).toMatchObject({ kind });
});
