import { expect, test } from "vitest";
import { redactConfig } from "./config-redaction";

const isRedacted = (name: string, value: string) =>
  redactConfig({ profiles: { a: { env: { [name]: value } } } }).redactedKeys.length > 0;

test.each([
  ["CLAUDE_CODE_OAUTH_TOKEN", "a"],
  ["AWS_SECRET_ACCESS_KEY", "/a"],
  ["PGPASSWORD", "a"],
  ["ANTHROPIC_CUSTOM_HEADERS", "X-Key: a"],
  ["DATABASE_URL", "postgres://me:a@host/db"],
  ["HTTPS_PROXY", "me:a@host:3128"],
  ["ENDPOINT", "https://host/path?sig=a"],
  ["GITHUB", "ghp_abcdefghij0123456789"],
])("redacts %s=%s", (name, value) => {
  expect(isRedacted(name, value)).toBe(true);
});

test.each([
  ["CLAUDE_CONFIG_DIR", "/home/me/0123456789abcdef0123"],
  ["ANTHROPIC_MODEL", "claude-sonnet-4-5-20250929"],
  ["ANTHROPIC_BASE_URL", "http://127.0.0.1:4000"],
  ["MAX_THINKING_TOKENS", "8000"],
  ["SSH_AUTH_SOCK", "/run/agent"],
  ["GIT_AUTHOR_EMAIL", "me@example.test"],
  ["ANTHROPIC_API_KEY", ""],
])("keeps %s=%s", (name, value) => {
  expect(isRedacted(name, value)).toBe(false);
});
