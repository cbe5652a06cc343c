import { expect, test } from "vitest";
import { toToolRequest } from "./tools";

test("a command approval request includes the additional access that it requests", () => {
  const network = { host: "example.test", protocol: "https" };
  const permissions = { fileSystem: { write: ["/etc"] } };
  const params = { command: "make", networkApprovalContext: network, additionalPermissions: permissions };

  const request = toToolRequest("item/commandExecution/requestApproval", params, new Map());

  expect(request.input).toMatchObject({ command: "make", network, permissions });
});
