import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { SHELL, startFirefly } from "../../harness";
import { JSON_TYPE, sendRequest } from "../../harness/http";

const UNAUTHORIZED = { code: "UNAUTHORIZED" };

const issueLinkCode = async (client) => (await client.signInLink()).url.split("=")[1];

/** Opens a parent session, and a child session from a link that the parent issued. */
async function openSessions() {
  const firefly = await startFirefly(SHELL);
  const parent = firefly.createClient((await firefly.client.signIn()).token);
  const { token } = await firefly.createClient(await issueLinkCode(parent)).signIn();
  return { firefly, parent, childToken: token, child: firefly.createClient(token) };
}

test("sign-out ends each descendant session and link, and no other session", async () => {
  const { firefly, parent, child } = await openSessions();
  const grandchild = firefly.createClient((await child.signIn()).token);
  const sibling = firefly.createClient((await parent.signIn()).token);
  const unusedLink = firefly.createClient(await issueLinkCode(grandchild));

  await child.signOut();

  await expect(grandchild.status()).rejects.toMatchObject(UNAUTHORIZED);
  await expect(unusedLink.signIn()).rejects.toMatchObject(UNAUTHORIZED);
  for (const client of [parent, sibling]) expect(await client.status()).toHaveProperty("version");
});

test("sign-out ends a descendant's event stream, job wait and waiting claim", async () => {
  const { firefly, parent, child, childToken } = await openSessions();
  await firefly.client.dispatch("pause");
  const { id } = await firefly.client.submit({ prompt: "true" });
  const stream = await sendRequest(firefly, `GET /v1/bridge/events?job=${id}`, { token: childToken });
  const jobWait = sendRequest(firefly, `GET /v1/bridge/jobs/${id}?wait=60`, { token: childToken });
  const claim = child.host(randomUUID(), "claim", { waitSeconds: 20 }).catch((error) => error);
  await expect.poll(async () => (await firefly.client.hosts()).hosts).toHaveLength(2);

  await parent.signOut();

  expect(await text(stream)).not.toContain("data:");
  expect((await jobWait).resume().statusCode).toBe(401);
  expect(await claim).toMatchObject(UNAUTHORIZED);
});

test("sign-out aborts an export that is in progress", async () => {
  const { firefly, parent, childToken } = await openSessions();
  // More than the socket buffers hold, so the export blocks until its client reads.
  const { id } = await firefly.client.submit({ prompt: "head -c 12000000 /dev/zero | tr '\\0' x" });
  await firefly.waitUntilSettled(id);
  const stream = await sendRequest(firefly, `GET /v1/bridge/jobs/${id}/export`, { token: childToken });

  await parent.signOut();

  await expect(text(stream)).rejects.toThrow("aborted");
});

test("a request whose body arrives after sign-out is rejected", async () => {
  const { firefly, child, childToken } = await openSessions();
  const headers = { ...JSON_TYPE, authorization: `Bearer ${childToken}`, expect: "100-continue" };
  const pending = request(`${firefly.address.url}/v1/bridge/tokens`, {
    method: "POST",
    headers,
    agent: false,
  });
  await once(pending, "continue");

  await child.signOut();
  pending.end(JSON.stringify({ name: "late", scopes: ["read"] }));

  expect((await once(pending, "response"))[0].resume().statusCode).toBe(401);
  expect((await firefly.client.tokens()).tokens).toEqual([]);
});

test("an MCP tool call whose body arrives after sign-out is rejected", async () => {
  const { firefly, child, childToken } = await openSessions();
  const accept = "application/json, text/event-stream";
  const headers = { ...JSON_TYPE, accept, authorization: `Bearer ${childToken}`, expect: "100-continue" };
  const pending = request(`${firefly.address.url}/mcp`, { method: "POST", headers, agent: false });
  await once(pending, "continue");

  await child.signOut();
  const params = { name: "submit_job", arguments: { prompt: "true" } };
  pending.end(JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params }));

  expect(await text((await once(pending, "response"))[0])).toContain("This token is not recognized.");
  expect((await firefly.client.list()).jobs).toEqual([]);
});
