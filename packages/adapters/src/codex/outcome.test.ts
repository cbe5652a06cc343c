import { expect, test } from "vitest";
import { classifyFailure } from "./outcome";

const createFailedTurn = (codexErrorInfo) => ({
  status: "failed",
  error: { message: "It broke.", codexErrorInfo },
});
const createRetryError = (additionalDetails) => ({
  message: "Reconnecting... 5/5",
  codexErrorInfo: { responseStreamDisconnected: { httpStatusCode: null } },
  additionalDetails,
});

test("an outage during a compaction is classified as `unavailable`", () => {
  const turn = createFailedTurn({ httpConnectionFailed: { httpStatusCode: 503 } });
  expect(classifyFailure(turn, true)).toMatchObject({ reason: "unavailable" });
});

test("an untyped error takes its type from its own retries, not from another error's retries", () => {
  expect(classifyFailure(createFailedTurn("other"), false, createRetryError("It broke."))).toMatchObject({
    reason: "unavailable",
  });
  expect(classifyFailure(createFailedTurn("other"), false, createRetryError("Earlier."))).toMatchObject({
    code: "provider_error",
  });
});

test("a gateway's spend limit is a usage limit", () => {
  expect(classifyFailure(createFailedTurn("gatewaySpendLimitExceeded"), false)).toEqual({
    type: "paused",
    reason: "quota",
  });
});
