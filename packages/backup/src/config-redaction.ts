/**
 * The placeholder for each credential in a backup's config. A CLI that receives it fails to authenticate, instead of
 * falling back to another login.
 */
const REDACTED = "REDACTED-IN-BACKUP";

const CREDENTIAL_KEY =
  /(KEY|TOKEN|SECRET|CREDENTIAL|AUTH|AUTHORIZATION|COOKIE|HEADERS|DSN|_PAT|_PWD|PASS)$|SECRET_|PASSW|PASSPHRASE|WEBHOOK|^url$/i;
const URL_WITH_CREDENTIALS = /:\/\/\S*[@?]|^[^\s:/]+:\S+@/;
const ABSOLUTE_PATH = /^(\/|[A-Za-z]:\\)/;
const RANDOM_TEXT = /(?=[A-Za-z+]*\d)[A-Za-z\d+]{16}/;

type JsonObject = Record<string, unknown>;

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function isCredential(keys: readonly string[], value: string): boolean {
  const key = keys.at(-1) ?? "";
  if (value === "") return false;
  if (CREDENTIAL_KEY.test(key) || URL_WITH_CREDENTIALS.test(value)) return true;
  if (keys[0] === "notify") return key !== "format";
  return keys.includes("env") && !ABSOLUTE_PATH.test(value) && RANDOM_TEXT.test(value);
}

/** Returns a deep copy of `value` in which `replace` has mapped each string that is the value of an object's key. */
function mapStrings(
  value: unknown,
  replace: (keys: string[], text: string) => string,
  keys: string[] = [],
): unknown {
  if (typeof value === "string") return replace(keys, value);
  if (Array.isArray(value)) {
    return value.map((item, index) =>
      typeof item === "string" ? item : mapStrings(item, replace, [...keys, String(index)]),
    );
  }
  if (!isJsonObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, mapStrings(item, replace, [...keys, key])]),
  );
}

export interface RedactedConfig {
  config: unknown;
  /** The dotted path of each value that `config` lacks. */
  redactedKeys: string[];
}

/** `config` need not match the config's schema. */
export function redactConfig(config: unknown): RedactedConfig {
  const redactedKeys: string[] = [];
  const redacted = mapStrings(config, (keys, text) => {
    if (!isCredential(keys, text)) return text;
    redactedKeys.push(keys.join("."));
    return REDACTED;
  });
  return { config: redacted, redactedKeys };
}

/**
 * Fills the redacted values of `config` from `originalConfig`, which is undefined if the original is not available.
 * Webhooks have no stable key and are invalid without a URL, so `notify` is replaced or removed as a whole.
 */
export function unredactConfig(config: JsonObject, originalConfig: JsonObject | undefined): RedactedConfig {
  const redactedKeys: string[] = [];
  const { notify, ...otherKeys } = config;
  const isNotifyRedacted = JSON.stringify(notify ?? null).includes(REDACTED);
  if (isNotifyRedacted && !originalConfig?.notify) redactedKeys.push("notify");
  const merged = isNotifyRedacted ? { ...otherKeys, notify: originalConfig?.notify } : config;
  const filled = mapStrings(merged, (keys, text) => {
    if (text !== REDACTED) return text;
    const original = keys.reduce<unknown>((parent, key) => Object(parent)[key], originalConfig);
    if (typeof original === "string" && original !== REDACTED) return original;
    redactedKeys.push(keys.join("."));
    return text;
  });
  return { config: filled, redactedKeys };
}
