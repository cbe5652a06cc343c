import { resolve } from "node:path";
import { captureEnvironment } from "@firefly/api/node";
import { getSourceEnvironment } from "@firefly/system";
import { describe, expect, test } from "vitest";
import { ADAPTERS } from "../providers";
import { applyProfileEnvironment, buildChildEnvironment } from "./profile-environment";

const BASICS = { HOME: "/home/me", LANG: "C", LC_ALL: "C", https_proxy: "proxy", SystemRoot: "C:\\Windows" };
const SECRETS = {
  ANTHROPIC_API_KEY: "made-up",
  ANTHROPIC_AUTH_TOKEN: "made-up",
  CLAUDE_CODE_USE_BEDROCK: "1",
  OPENAI_API_KEY: "made-up",
  CODEX_API_KEY: "made-up",
  GITHUB_TOKEN: "made-up",
  HOMEBREW_GITHUB_API_TOKEN: "made-up",
  NODE_OPTIONS: "--inspect",
};

describe.each([
  { provider: "claude", login: "CLAUDE_CONFIG_DIR", key: "ANTHROPIC_API_KEY", foreignKey: "OPENAI_API_KEY" },
  { provider: "codex", login: "CODEX_HOME", key: "OPENAI_API_KEY", foreignKey: "ANTHROPIC_API_KEY" },
])("the environment of $provider", ({ provider, login, key, foreignKey }) => {
  const requiredVariables = { ...BASICS, [login]: "/login" };
  const buildEnvironment = (profile) =>
    buildChildEnvironment(profile, ADAPTERS[provider].variables, { ...requiredVariables, ...SECRETS });

  test("has the login, locale and proxy variables, and no API key", () => {
    expect(buildEnvironment({ billing: "subscription", env: {} })).toEqual(requiredVariables);
  });

  test("has the provider's API key, and no other secret, when the profile's billing is \"api\"", () => {
    const names = Object.keys(buildEnvironment({ billing: "api", env: {} }));
    expect(names.filter((name) => [key, foreignKey, "GITHUB_TOKEN"].includes(name))).toEqual([key]);
  });

  test("prefers the profile's variables to the service's", () => {
    const env = { LANG: "fr_FR", CI: "1" };
    expect(buildEnvironment({ billing: "subscription", env })).toEqual({ ...requiredVariables, ...env });
  });
});

describe("getSourceEnvironment", () => {
  const service = {
    PATH: "/service",
    LANG: "C",
    Https_Proxy: "old",
    CODEX_HOME: "/service",
    OPENAI_API_KEY: "first",
  };

  test("returns the service's variables for a request without `environment`", () => {
    expect(getSourceEnvironment({ path: "/shell" }, service)).toEqual({ ...service, PATH: "/shell" });
  });

  test("unsets each accepted variable that the shell lacks, in any letter case", () => {
    const shell = { PATH: "/shell", no_proxy: "local", LANG: "fr_FR" };
    expect(getSourceEnvironment(captureEnvironment(shell), service)).toEqual({ ...shell, LANG: "C" });
  });

  test.each([
    ["first", "first"],
    ["second", undefined],
  ])("maps the shell's key %s to %s", (shellKey, expected) => {
    const request = captureEnvironment({ OPENAI_API_KEY: shellKey });
    expect(JSON.stringify(request)).not.toContain(shellKey);
    expect(getSourceEnvironment(request, service).OPENAI_API_KEY).toBe(expected);
  });

  test("resolves a relative login directory against the shell's directory", () => {
    expect(getSourceEnvironment(captureEnvironment({ CODEX_HOME: "login" }), service).CODEX_HOME).toBe(
      resolve("login"),
    );
  });
});

test("a profile's proxy replaces the inherited one in both letter cases", () => {
  expect(applyProfileEnvironment({ env: { HTTPS_PROXY: "profile" } }, { https_proxy: "shell" })).toEqual({
    HTTPS_PROXY: "profile",
    https_proxy: "profile",
  });
});
