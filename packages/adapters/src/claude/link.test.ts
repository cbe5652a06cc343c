import { expect, test } from "vitest";
import { ClaudeLink } from "./link";

test("a resident's turn fails if its MCP tools are unreachable, since it could not send replies", async () => {
  let receive = (_record) => {};
  const response = { errors: { firefly: "Connection refused" } };
  const link = new ClaudeLink({
    onRecords: ({ onRecord }) => (receive = onRecord),
    raceWithExit: (answer) => answer,
    send: ({ request_id }) =>
      queueMicrotask(() => receive({ type: "control_response", response: { request_id, response } })),
  });

  await expect(link.connectTools({ url: "", token: "" })).rejects.toThrow("Connection refused");
});
