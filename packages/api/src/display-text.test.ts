import { expect, test } from "vitest";
import { formatApprovalDetails } from "./display-text";

test("formats a command with the access that its approval would grant", () => {
  const input = {
    reason: "It is harmless.",
    network: { host: "example.test" },
    permissions: { fileSystem: { write: ["/etc"] } },
  };

  expect(formatApprovalDetails({ command: "make", cwd: "/app", input }).split("\n")).toEqual([
    "command: make",
    "in: /app",
    "network.host: example.test",
    "permissions.fileSystem.write.0: /etc",
  ]);
});
