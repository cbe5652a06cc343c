import { expect, test } from "vitest";
import { openHarness } from "../test/harness";
import { assertAccess } from "./index";

const OWNER = { kind: "owner" };

const matchForbidden = (expectedText) =>
  expect.objectContaining({ code: "FORBIDDEN", message: expect.stringContaining(expectedText) });

async function createApplicationCaller(grant = {}) {
  const { tokens } = await openHarness();
  const { token } = await tokens.create({
    name: "bot",
    scopes: ["submit"],
    profiles: ["codex", "cheap"],
    ...grant,
  });
  return tokens.authenticate(token);
}

test("an application has only its scopes, and the owner has every access", async () => {
  const caller = await createApplicationCaller();
  expect(() => assertAccess(caller, "submit")).not.toThrow();
  for (const access of ["read", "control", "workflows", "owner"]) {
    expect(() => assertAccess(caller, access)).toThrow(matchForbidden(access));
    expect(() => assertAccess(OWNER, access)).not.toThrow();
  }
});
