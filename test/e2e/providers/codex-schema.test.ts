import { readFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { afterAll, beforeAll, expect, test } from "vitest";
import { codex } from "../../../packages/adapters/src/codex/adapter";
import { UNCONFINED_FEATURES } from "../../../packages/adapters/src/codex/features";
import { ApprovalParams, Notification } from "../../../packages/adapters/src/codex/records";
import { Firefly } from "../../harness/firefly";

// Checks the adapter against the schema that the pinned Codex generates, so that a version upgrade shows what has
// changed.

const MAX_DEPTH = 5;

let firefly: Firefly;
let directory: string;

function runCodex(...args) {
  const { env, logins } = firefly.sandbox;
  return execa("codex", args, { env: { ...env, ...logins.codex }, extendEnv: false });
}

beforeAll(async () => {
  firefly = await Firefly.create();
  directory = firefly.sandbox.createDirectory("schema");
  await runCodex("app-server", "generate-json-schema", "--experimental", "--out", directory);
});
afterAll(() => firefly.dispose());

const readSchema = (name) => JSON.parse(readFileSync(join(directory, `${name}.json`), "utf8"));
const listLiterals = (schema) => schema.enum ?? (schema.const ? [schema.const] : []);

/** Returns `schema` and, recursively, the schemas in its `$ref`, `items`, `oneOf`, `anyOf` and `allOf`. */
function listVariants(schema, root) {
  const referencedSchema = schema.$ref && root.definitions[schema.$ref.split("/").at(-1)];
  const subschemas = [referencedSchema, schema.items, schema.oneOf, schema.anyOf, schema.allOf]
    .flat()
    .filter(Boolean);
  return [schema, ...subschemas.flatMap((subschema) => listVariants(subschema, root))];
}

/** Lists each field of `schema` as a path, such as `(item/started).params.item(fileChange).changes.path`. */
function listFields(schema, root = schema, path = "", depth = 0) {
  if (depth > MAX_DEPTH) return [];
  return listVariants(schema, root).flatMap(({ properties = {} }) => {
    const tags = listLiterals(properties.method ?? (path.endsWith(".kind") ? {} : properties.type) ?? {});
    return (tags.length > 0 ? tags.map((tag) => `${path}(${tag})`) : [path]).flatMap((prefix) =>
      Object.entries(properties).flatMap(([name, field]) => [
        `${prefix}.${name}`,
        ...listFields(field, root, `${prefix}.${name}`, depth + 1),
      ]),
    );
  });
}

function filterUnknownFields(fields, name) {
  const known = new Set(listFields(readSchema(name)));
  return [...new Set(fields)].filter((field) => !known.has(field));
}

test("every field that Firefly reads is one that Codex writes", () => {
  const listInputFields = (shape) => listFields(shape.toJSONSchema({ io: "input" }));

  expect(listInputFields(Notification)).toContain("(item/completed).params.item(commandExecution).exitCode");
  expect(filterUnknownFields(listInputFields(Notification), "ServerNotification")).toEqual([
    "(account/rateLimits/updated).params.threadId",
    "(account/updated).params.threadId",
  ]);
  expect(
    filterUnknownFields(listInputFields(ApprovalParams), "CommandExecutionRequestApprovalParams"),
  ).toEqual([]);
});

test("every parameter that Firefly sends is one that Codex reads, since Codex ignores unknown parameters", async () => {
  const log = join(firefly.sandbox.root, "sent.jsonl");
  const command = ["sh", "-c", `tee -a '${log}' | codex "$@"`, "codex"];
  firefly.configure({ profiles: { codex: { command, model: "made-up-model" } } });
  await firefly.serve();
  const { client, api } = firefly;
  api.override = { hang: true };
  const { id } = await client.submit({ profile: "codex", prompt: "hello" });
  await api.waitForRequests(1);
  await client.control(id, "pause");
  await firefly.waitUntilSettled(id);
  api.override = undefined;
  await client.control(id, "resume");
  await firefly.waitUntilSettled(id);

  const sentFields = readFileSync(log, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))
    .flatMap(({ method, params = {} }) => Object.keys(params).map((name) => `(${method}).params.${name}`));

  expect(sentFields).toContain("(thread/turns/list).params.limit");
  // Only the types from `generate-ts` declare `getAuthStatus`.
  expect(filterUnknownFields(sentFields, "ClientRequest")).toEqual([
    "(getAuthStatus).params.includeToken",
    "(getAuthStatus).params.refreshToken",
  ]);
});

test("every feature that Firefly disables exists in Codex", async () => {
  const features = codex.buildCommandLine({}).args.flatMap((arg) => /^features\.(\w+)/.exec(arg)?.[1] ?? []);
  const { stdout } = await runCodex("features", "list");

  expect(features).toContain("hooks");
  for (const feature of [...features, ...UNCONFINED_FEATURES])
    expect(stdout).toMatch(new RegExp(`^${feature} +(?! |removed)`, "m"));
});

/** When this fails, decide what the adapter does with the new name, and then update the snapshot. */
test("Codex has no kind of error, item, login or request that is new to the adapter", () => {
  const root = readSchema("ServerNotification");
  const listKinds = (schema) =>
    listVariants(schema, root).flatMap(({ properties = {}, ...variant }) => {
      const names = listLiterals(properties.method ?? properties.type ?? variant);
      return names.length > 0 ? names : Object.keys(properties);
    });
  const { CodexErrorInfo, ThreadItem, AuthMode, MessagePhase, PlanType, TurnStatus } = root.definitions;
  const ServerRequest = readSchema("ServerRequest");
  const schemas = Object.entries({
    CodexErrorInfo,
    ThreadItem,
    AuthMode,
    MessagePhase,
    PlanType,
    TurnStatus,
    ServerRequest,
  });

  expect(
    schemas.flatMap(([name, schema]) => listKinds(schema).map((kind) => `${name} ${kind}`)).sort(),
  ).toMatchSnapshot();
});
