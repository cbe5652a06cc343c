import { expect, test, vi } from "vitest";
import { Rpc } from "./rpc";

function createRpc(onRequest) {
  const child = { onRecords: vi.fn(), send: vi.fn() };
  new Rpc(child, { onRequest });
  return { sent: child.send, receive: child.onRecords.mock.calls[0][0].onRecord };
}

test("withdraws only the request that Codex reports as resolved", () => {
  const withdrawn = [];
  const { receive } = createRpc((_, name) => () => withdrawn.push(name));

  receive({ id: 0, method: "ask", params: "first" });
  receive({ id: 1, method: "ask", params: "second" });
  receive({ method: "serverRequest/resolved", params: { requestId: 0 } });

  expect(withdrawn).toEqual(["first"]);
});

test("responds to an unknown request with an error, so that Codex does not wait for it", () => {
  const { receive, sent } = createRpc(() => undefined);

  receive({ id: 7, method: "item/tool/requestUserInput" });

  expect(sent).toHaveBeenCalledWith({ id: 7, error: expect.objectContaining({ code: -32601 }) });
});
