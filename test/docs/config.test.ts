import { test } from "vitest";
import { Config, STARTUP_ONLY_KEYS } from "../../apps/service/src/config";
import { DEFAULT_TIMEOUT_MS } from "../../packages/core/src/rules/attempt";
import { DEFAULT_APPROVAL_TIMEOUT } from "../../packages/runner/src/prepare";
import { expectColumn, expectSameNames } from "./compare";
import { getPage } from "./page";

const SCHEMA = Config.toJSONSchema({ io: "input", unrepresentable: "any" });
const HOUR_MS = 3_600_000;

const formatValue = (value) =>
  typeof value === "string" ? value : JSON.stringify(value).replaceAll(",", ", ");
const formatEntry = (key, value) => (value === undefined ? key : `${key} = ${formatValue(value)}`);

/** Lists each key of a schema, with its default value. */
function listEntries({ properties }, defaults, prefix = "") {
  return Object.entries(properties).flatMap(([key, field]) =>
    field.properties
      ? listEntries(field, defaults[key], `${key}.`)
      : formatEntry(prefix + key, defaults[key]),
  );
}

/**
 * Asserts that the table at `location` lists the `actual` keys and defaults. A `Default` cell that is a single code
 * span is a value. Any other cell describes the behaviour when the key is unset.
 */
function expectKeys(location, actual) {
  const [path, section] = location.split("#");
  const getDefaultValue = ({ codes, text }) => (codes.includes(text) ? text : undefined);
  const documented = getPage(path)
    .listRows("Key", section)
    .map(({ Key, Default }) => formatEntry(Key.text, getDefaultValue(Default)));
  expectSameNames(location, documented, actual);
}

test("each key is documented with its default, under whether it needs a restart", () => {
  const defaults = { ...Config.parse({}), approvalTimeout: DEFAULT_APPROVAL_TIMEOUT, profiles: undefined };
  const entries = listEntries(SCHEMA, defaults);
  const restartEntries = entries.filter((text) => STARTUP_ONLY_KEYS.includes(text.split(/[. ]/)[0]));
  const reloadableEntries = entries.filter((text) => !restartEntries.includes(text));

  expectKeys("docs/config.md#keys-that-need-a-restart", restartEntries);
  expectKeys("docs/config.md#keys-that-apply-at-once", reloadableEntries);
});

test("a profile's keys", () => {
  const [schema] = SCHEMA.properties.profiles.additionalProperties.anyOf;
  const { provider: _provider, command: _command, ...defaults } = Config.parse({}).profiles.get("claude");
  const timeout = `${DEFAULT_TIMEOUT_MS / HOUR_MS}h`;

  expectKeys("docs/config.md#profiles", listEntries(schema, { ...defaults, timeout }));
  expectColumn("docs/security.md#permissions", "Level", schema.properties.permissions.enum);
});

test("a webhook's keys", () => {
  const [{ url: _url, ...defaults }] = Config.parse({ notify: [{ url: "http://localhost" }] }).notify;

  expectKeys("docs/notifications.md#keys-of-a-target", listEntries(SCHEMA.properties.notify.items, defaults));
});
