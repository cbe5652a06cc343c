import { LOGIN_DIRECTORY_VARIABLES, SECRET_VARIABLES, SUBMITTER_VARIABLES } from "@firefly/api";
import { describe, expect, test } from "vitest";
import { ADAPTERS } from "./providers";

describe.each(Object.entries(ADAPTERS))("the %s adapter", (_, adapter) => {
  test("declares exactly the capabilities whose methods it implements", () => {
    expect(adapter.capabilities).toMatchObject({
      sessions: adapter.getReopenArgs !== undefined,
      billingReport: adapter.readLogin !== undefined,
    });
  });

  test("uses only variables that a request's `environment` can carry", () => {
    const { variables, loginDirectory } = adapter;
    expect([...SUBMITTER_VARIABLES, ...SECRET_VARIABLES]).toEqual(expect.arrayContaining(variables.login));
    expect(SECRET_VARIABLES).toEqual(expect.arrayContaining(variables.api));
    expect([...LOGIN_DIRECTORY_VARIABLES, undefined]).toContain(loginDirectory?.variable);
  });
});
