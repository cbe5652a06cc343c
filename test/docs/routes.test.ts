import { API_PREFIX, WIRE_PREFIX } from "@firefly/api";
import { afterAll, beforeAll, test } from "vitest";
import { addWireRoutes } from "../../packages/transport/src/wire";
import { SOCKET_PATH } from "../../packages/transport/src/wire/access-routes";
import { openChat } from "../harness";
import { Chat } from "../harness/chat";
import { Firefly } from "../harness/firefly";
import { expectColumn, expectSameNames } from "./compare";
import { getPage } from "./page";

let firefly: Firefly;
beforeAll(async () => {
  firefly = await Firefly.create();
  await firefly.serve();
});
afterAll(() => firefly.dispose());

function fetchAsOwner(path) {
  return fetch(firefly.address.url + path, { headers: { authorization: `Bearer ${firefly.ownerToken}` } });
}

/** Expands braces: `POST /jobs/:id/{pause,resume}` gives two routes. */
function expandBraces(route) {
  const [braces, choices] = /\{(.*)\}/.exec(route) ?? [];
  return braces ? choices.split(",").map((choice) => route.replace(braces, choice)) : [route];
}

const describeRoute = (route, query, access) => `${route}, with the query [${query.sort()}], for ${access}`;

test("the documented HTTP routes, queries and scopes match the OpenAPI document", async () => {
  const { paths } = await (await fetchAsOwner("/openapi.json")).json();
  const operations = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, { parameters = [], security }]) => ({
      isApi: path.startsWith(API_PREFIX),
      route: `${method.toUpperCase()} ${path.replace(API_PREFIX, "").replace("{id}", ":id")}`,
      query: parameters.filter((parameter) => parameter.in === "query").map(({ name }) => name),
      access: security?.[0]?.token[0],
    })),
  );
  const documented = getPage("docs/http-api.md")
    .listRows("Route")
    .flatMap(({ Route, Needs }) =>
      Route.codes.flatMap(expandBraces).map((code) => {
        const [route, ...query] = code.split(/[?&]/);
        return describeRoute(route, query, Needs.text);
      }),
    );

  expectSameNames(
    "docs/http-api.md#routes",
    documented,
    operations
      .filter(({ isApi }) => isApi)
      .map(({ route, query, access }) => describeRoute(route, query, access)),
  );
  expectColumn(
    "docs/scaling.md#health-checks",
    "Route",
    operations.filter(({ isApi }) => !isApi).map(({ route }) => route),
  );
});

test("the wire routes", () => {
  const routes = [];
  const recordRoute = (method, path) => routes.push(`${method} ${path.replace(`${WIRE_PREFIX}/`, "")}`);
  addWireRoutes({ on: recordRoute, get() {}, all() {} }, {});
  // An upgrade never reaches the router.
  recordRoute("GET", SOCKET_PATH);

  expectColumn("docs/wire-protocol.md", "Route", routes);
});

test("the MCP tools, over stdio and over HTTP", async () => {
  const listToolNames = async (pendingChat) =>
    (await (await openChat(pendingChat)).client.listTools()).tools.map(({ name }) => name);
  const httpTools = getPage("docs/mcp.md")
    .listRows("Tool")
    .flatMap((row) => (row["Over HTTP"].text === "yes" ? row.Tool.codes : []));

  expectColumn("docs/mcp.md#tools", "Tool", await listToolNames(Chat.connectOverStdio(firefly)));
  expectSameNames(
    "docs/mcp.md#tools, as over HTTP",
    httpTools,
    await listToolNames(Chat.connectOverHttp(firefly, firefly.ownerToken)),
  );
});

test("the metrics", async () => {
  const actual = (await (await fetchAsOwner("/metrics")).text()).match(/(?<=^# TYPE )\w+/gm);
  const documented = getPage("docs/scaling.md")
    .listCodeSpans("Metric")
    .map((code) => code.replace(/\{.*/, ""));

  expectSameNames("docs/scaling.md#metrics", documented, actual);
});
