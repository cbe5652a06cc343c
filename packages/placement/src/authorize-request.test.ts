import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { Tokens } from "@firefly/auth";
import { ManualClock } from "@firefly/core/testing";
import { createScratchDirectory, openTestStore } from "@firefly/store/testing";
import { describe, expect, test } from "vitest";
import { authorizeRequest } from "./authorize-request";

const OWNER = { kind: "owner" };

const matchForbidden = (expectedText) =>
  expect.objectContaining({ code: "FORBIDDEN", message: expect.stringContaining(expectedText) });

async function createApplicationCaller(grant = {}) {
  const tokens = await Tokens.open(await openTestStore(), new ManualClock(), {
    path: join(createScratchDirectory(), "owner.token"),
  });
  const { token } = await tokens.create({
    name: "bot",
    scopes: ["submit"],
    profiles: ["codex", "cheap"],
    ...grant,
  });
  return tokens.authenticate(token);
}

test("an application uses only its token's profiles, and the first by default", async () => {
  const caller = await createApplicationCaller();
  expect(authorizeRequest(caller, { prompt: "go" })).toEqual({ prompt: "go", profile: "codex" });
  expect(authorizeRequest(caller, { prompt: "go", profile: "cheap" }).profile).toBe("cheap");
  expect(() => authorizeRequest(caller, { prompt: "go", profile: "claude" })).toThrow(
    matchForbidden("profile"),
  );
});

test.each([
  ["allow", ["*"]],
  ["allow", []],
  ["path", "/opt/bin"],
  ["path", ""],
])("only the owner sets %s to %j", async (field, value) => {
  const caller = await createApplicationCaller();
  const request = { prompt: "go", [field]: value };
  expect(() => authorizeRequest(caller, request)).toThrow(matchForbidden(field));
  expect(authorizeRequest(OWNER, request)).toEqual(request);
});

describe("an application's directory", () => {
  async function createGrantedRepository() {
    const root = createScratchDirectory();
    for (const name of ["repo/src", "repo-2", "private/keys"])
      mkdirSync(join(root, name), { recursive: true });
    symlinkSync(join(root, "private"), join(root, "repo/exit"), "junction");
    symlinkSync(join(root, "repo"), join(root, "entrance"), "junction");
    const caller = await createApplicationCaller({ dirs: [join(root, "entrance")] });
    // Avoid `join`, which would normalize `..` segments before `authorizeRequest` receives them.
    return {
      root,
      authorizeCwd: (path) => authorizeRequest(caller, { prompt: "go", cwd: `${root}/${path}` }),
    };
  }

  test.each([
    ["repo", "repo"],
    ["repo/src/", "repo/src"],
    ["repo/src/..", "repo"],
    ["entrance/src", "repo/src"],
  ])("may be %s, which runs as %s", async (path, realPath) => {
    const { root, authorizeCwd } = await createGrantedRepository();
    expect(authorizeCwd(path).cwd).toBe(join(root, realPath));
  });

  test.each([
    ["the parent", "repo/.."],
    ["a sibling with a longer name", "repo-2"],
    ["outside, through dots", "repo/../private"],
    ["outside, through a link", "repo/exit/keys"],
    ["outside, and missing", "missing"],
    ["outside, through a link, and missing", "repo/exit/missing"],
    ["outside, through a missing directory and then a link", "repo/missing/../exit"],
  ])("may not be %s", async (_, path) => {
    const { authorizeCwd } = await createGrantedRepository();
    expect(() => authorizeCwd(path)).toThrow(matchForbidden("cwd"));
  });

  test("is rejected when the token lists no directories", async () => {
    const caller = await createApplicationCaller();
    expect(() => authorizeRequest(caller, { prompt: "go", cwd: createScratchDirectory() })).toThrow(
      matchForbidden("cwd"),
    );
  });
});
