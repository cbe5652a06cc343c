import { createHmac, randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { setUpPostgres, startInstances } from "../../harness/cluster";
import { callMcpTool } from "../../harness/http";
import { WireAgent } from "../../harness/wire-agent";

const getServer = setUpPostgres();

const listAgents = (firefly, token) => callMcpTool(firefly, token, "list_agents", "{}");

/** Starts two instances. The returned `claimTurn` claims a resident's turn on either, always with the same key. */
async function startClusterWithResident() {
  const database = await getServer().createDatabase();
  const [a, b] = await startInstances(getServer(), ["a", "b"], { database, leases: { device: "1h" } });
  const device = await WireAgent.join(a, "laptop");
  await a.client.addResident({ name: "helper", on: "laptop", profile: "any" });
  await a.client.send("helper", { text: "hello" });
  const body = { key: randomUUID(), waitSeconds: 20 };
  const claimTurn = async (firefly) =>
    (await device.at(firefly).call("POST host/claim", { body })).body.claim;
  return { a, b, database, claimTurn };
}

test("a turn token works on each instance, for a repeated claim too, until the owner's token rotates", async () => {
  const { a, b, claimTurn } = await startClusterWithResident();

  const claims = [await claimTurn(a), await claimTurn(b)];

  expect(claims[1]).toMatchObject({ jobId: claims[0].jobId, fence: claims[0].fence });
  await a.stop();
  await a.serve();
  for (const { toolsToken } of claims)
    for (const firefly of [a, b]) expect(await listAgents(firefly, toolsToken)).toContain("helper");

  const ownerTokenBefore = b.ownerToken;
  await a.client.rotateOwnerToken();
  await expect.poll(() => b.ownerToken, { timeout: 20_000 }).not.toBe(ownerTokenBefore);

  for (const { toolsToken } of claims) expect(await listAgents(a, toolsToken)).toMatch(/^UNAUTHORIZED/);
  expect(await listAgents(a, (await claimTurn(b)).toolsToken)).toContain("helper");
});

test("no stored hash is a bearer token or the key of a turn token", async () => {
  const { a, database, claimTurn } = await startClusterWithResident();
  const { jobId, fence, toolsToken } = await claimTurn(a);
  await Promise.all([a.client.signIn(), a.client.signInLink(), a.client.chatToken({})]);
  const payload = `fft_${jobId}.${fence}.`;

  const dump = await getServer().dump(database);

  expect(dump).not.toContain(toolsToken.slice(payload.length));
  const hashes = new Set(dump.match(/[\da-f]{64}/g));
  expect(hashes.size).toBeGreaterThanOrEqual(6);
  for (const hash of hashes) {
    const hmacToken = payload + createHmac("sha256", hash).update(payload).digest("base64url");
    for (const token of [hash, hmacToken]) expect(await listAgents(a, token)).toMatch(/^UNAUTHORIZED/);
  }
  const otherFenceToken = toolsToken.replace(payload, `fft_${jobId}.${fence + 1}.`);
  expect(await listAgents(a, otherFenceToken)).toContain("not recognized");
});
