import pg from "pg";
import { expect, test } from "vitest";
import { toRefusal } from "./failures";

test.each([
  ["lock_timeout", "55P03"],
  ["statement_timeout", "57014"],
  ["idle_session_timeout", "57P05"],
  ["idle_in_transaction_session_timeout", "25P03"],
  ["transaction_timeout", "25P04"],
])("maps the server's %s error to UNAVAILABLE", (name, code) => {
  const error = Object.assign(new pg.DatabaseError(name, 0, "error"), { code });
  expect(toRefusal(error)).toMatchObject({ code: "UNAVAILABLE" });
});
