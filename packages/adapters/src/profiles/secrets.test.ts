import { captureEnvironment } from "@firefly/api/node";
import { expect, test } from "vitest";
import { ProfilesConfig } from "./profile";
import { describeSecretMismatch, toStorableEnvironment } from "./secrets";

const parseProfile = (config) => ProfilesConfig.parse({ tested: config }).get("tested");
const [CLAUDE, CODEX] = [{ provider: "claude" }, { provider: "codex" }];
const PROXY = "http://user:made-up@proxy:8080";

test.each([
  [CLAUDE, "CLAUDE_CODE_OAUTH_TOKEN", true],
  [CODEX, "CLAUDE_CODE_OAUTH_TOKEN", false],
  [{ ...CLAUDE, env: { CLAUDE_CODE_OAUTH_TOKEN: "own" } }, "CLAUDE_CODE_OAUTH_TOKEN", false],
  [CLAUDE, "ANTHROPIC_API_KEY", false],
  [{ ...CLAUDE, billing: "api" }, "ANTHROPIC_API_KEY", true],
  [{ ...CODEX, billing: "api" }, "CODEX_API_KEY", true],
  [CODEX, "https_proxy", true],
  [{ ...CODEX, env: { HTTPS_PROXY: "own" } }, "https_proxy", false],
])("profile %j with a %s that the service lacks: mismatch is %s", (config, name, isMismatch) => {
  const { environment } = captureEnvironment({ [name]: PROXY });
  expect(describeSecretMismatch(parseProfile(config), environment, {})?.name).toBe(
    isMismatch ? name : undefined,
  );
});

test.each([
  ["http://user:rotated@proxy:8080", undefined],
  ["http://other:made-up@proxy:8080", "HTTPS_PROXY"],
  ["http://user:made-up@other:8080", "HTTPS_PROXY"],
])("a stored proxy against a service restarted with %s: mismatch is %s", (url, expected) => {
  const shell = { HTTPS_PROXY: PROXY };
  const stored = toStorableEnvironment(captureEnvironment(shell).environment, shell);
  expect(describeSecretMismatch(parseProfile(CODEX), stored, { HTTPS_PROXY: url })?.name).toBe(expected);
});
