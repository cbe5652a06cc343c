// The entry point of a validation thread. Node also runs this file unbuilt, so its relative imports have extensions,
// and it imports no workspace package.
import { parentPort } from "node:worker_threads";
import Ajv07, { type ValidateFunction } from "ajv";
// biome-ignore lint/style/noRestrictedImports: this is where the library documents its newer dialect
import Ajv2020 from "ajv/dist/2020.js";
import addFormats from "ajv-formats";
import { isTimeoutError, runWithCpuTimeout } from "../time/cpu-time.ts";

export interface ValidationRequest {
  schemaJson: string;
  /** If absent, the schema is only compiled. */
  answerJson?: string;
}

/** A schema's patterns or references can take unbounded time to evaluate. */
const CPU_TIMEOUT_MS = 1000;
const MAX_REPORTED_ERRORS = 10;

function compileSchema(schemaJson: string): ValidateFunction {
  const { $schema: dialect, ...schema } = JSON.parse(schemaJson);
  const Validator = /draft-0\d/.test(String(dialect)) ? Ajv07 : Ajv2020;
  return runWithCpuTimeout(CPU_TIMEOUT_MS, () => {
    // A timeout can interrupt a validator in an inconsistent state, so each try has its own.
    const validator = new Validator({ strict: false, allErrors: true, logger: false });
    addFormats(validator);
    // An asynchronous validator would return a promise, which reads as a pass.
    return validator.compile({ ...schema, $async: false });
  });
}

function validateAnswer(answerJson: string, isValid: ValidateFunction): string | undefined {
  let answer: unknown;
  try {
    answer = JSON.parse(answerJson);
  } catch {
    return "it is not JSON";
  }
  if (runWithCpuTimeout(CPU_TIMEOUT_MS, () => isValid(answer))) return undefined;
  return (isValid.errors ?? [])
    .slice(0, MAX_REPORTED_ERRORS)
    .map(({ instancePath, message }) => `${instancePath.slice(0, 200) || "it"} ${message}`)
    .join("; ");
}

/** Returns the reason why the schema or the answer is invalid, or undefined if both are valid. */
function handleRequest({ schemaJson, answerJson }: ValidationRequest): string | undefined {
  try {
    const isValid = compileSchema(schemaJson);
    return answerJson === undefined ? undefined : validateAnswer(answerJson, isValid);
  } catch (error) {
    if (isTimeoutError(error)) return "validation timed out";
    return error instanceof Error ? error.message : String(error);
  }
}

parentPort?.on("message", (request: ValidationRequest) => parentPort?.postMessage(handleRequest(request)));
