import { afterAll, beforeAll, expect, test } from "vitest";
import { Firefly } from "../../harness/firefly";
import { listRoutes, requestJson } from "../../harness/http";

const PUBLIC_ORIGIN = "https://bridge.example.test";

let firefly: Firefly;

beforeAll(async () => {
  firefly = await Firefly.create({ publicOrigin: PUBLIC_ORIGIN });
  await firefly.serve();
});
afterAll(() => firefly.dispose());

const listRequestRoutes = async () =>
  (await listRoutes(firefly)).map((route) => route.replace("ALL", "POST"));

async function expectRefused(refusedRoutes, call, status, cause) {
  expect(refusedRoutes).not.toEqual([]);
  for (const route of refusedRoutes) {
    expect(await requestJson(firefly, route, call), route).toMatchObject({
      status,
      body: { message: expect.stringContaining(cause) },
    });
  }
}

test.each([
  ["Host", "other.example.test"],
  ["Host", "localhost.example.test"],
  ["Host", "127.0.0.1.example.test"],
  ["Origin", "https://other.example.test"],
  ["Origin", "http://127.0.0.1:1"],
  ["Origin", "null"],
])("%s: %s is refused on every route, even with the owner's token", async (header, value) => {
  await expectRefused(await listRequestRoutes(), { headers: { [header]: value } }, 403, header);
});

test.each([
  { host: "localhost:9000", origin: "http://localhost:9000" },
  { host: "[::1]:9000" },
  { host: new URL(PUBLIC_ORIGIN).host, origin: PUBLIC_ORIGIN },
])("the service's own host name $host is accepted", async (headers) => {
  expect(await requestJson(firefly, "GET /v1/bridge/jobs", { headers })).toMatchObject({ status: 200 });
});

test.each([
  {},
  { "content-type": "text/plain" },
  { "content-type": "application/x-www-form-urlencoded" },
  { "content-type": "text/plain; application/json" },
])("every POST refuses a body with the headers %j", async (headers) => {
  const postRoutes = (await listRequestRoutes()).filter((route) => /^POST \/(v1|mcp)/.test(route));

  await expectRefused(postRoutes, { raw: "{}", headers }, 415, "application/json");
});

test("the JSON content type may name its charset", async () => {
  const headers = { "content-type": "Application/JSON; charset=UTF-8" };

  const response = await requestJson(firefly, "POST /v1/bridge/jobs/resume", { raw: "{}", headers });

  expect(response).toEqual({ status: 200, body: { resumed: [] } });
});
