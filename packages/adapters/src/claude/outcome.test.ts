import { expect, test } from "vitest";
import { classifyResult } from "./outcome";

const API_ERROR = { terminal_reason: "api_error" };

test.each([
  [{ startup_failure_reason: "cli_version_too_old" }, undefined, { code: "cli_too_old" }],
  [{ startup_failure_reason: "org_signin_ended" }, undefined, { reason: "login" }],
  [{ startup_failure_reason: "org_config_required_unavailable" }, undefined, { reason: "unavailable" }],
  [{ startup_failure_reason: "config_file_invalid" }, undefined, { code: "provider_error" }],
  [{ ...API_ERROR, api_error: "claude_code_version_too_old" }, "invalid_request", { code: "cli_too_old" }],
  [{ terminal_reason: "rapid_refill_breaker" }, "invalid_request", { reason: "context_full" }],
  [API_ERROR, "authentication_failed", { reason: "login" }],
  [API_ERROR, "server_error", { reason: "unavailable" }],
  [{ ...API_ERROR, api_error: "constructor" }, "unknown", { reason: "unavailable" }],
])("the result %j after the error %s ends as %j", (fields, messageError, outcome) => {
  expect(classifyResult({ is_error: true, ...fields }, undefined, messageError)).toMatchObject(outcome);
});
