import type { Ending } from "@firefly/api";
import { createFieldRefusal } from "@firefly/api";
import { validateInThread } from "./schema/thread-pool";

type Schema = Record<string, unknown>;

export async function assertUsableSchema(schema: Schema): Promise<void> {
  const reason = await validateInThread({ schemaJson: JSON.stringify(schema) });
  if (reason !== undefined) throw createFieldRefusal("INVALID_REQUEST", "outputSchema", `${reason}`);
}

/** Models often wrap their JSON in a code fence, even when asked not to. */
function stripCodeFence(answer: string): string {
  const text = answer.trim();
  return text.endsWith("\n```") ? text.slice(0, -"\n```".length).replace(/^```\w*\r?\n/, "") : text;
}

/**
 * Converts a successful `ending` to a failure if its result violates `schema`. This can take seconds, so never call it
 * in a transaction.
 */
export async function validateOutput(ending: Ending, schema: Schema): Promise<Ending> {
  if (ending.type !== "succeeded") return ending;
  const result = stripCodeFence(ending.result);
  const validationError = await validateInThread({ schemaJson: JSON.stringify(schema), answerJson: result });
  if (validationError === undefined) return { ...ending, result };
  return {
    type: "failed",
    code: "invalid_output",
    message: `The answer does not match the schema: ${validationError}.`,
    feedback: `Your answer does not fit the required schema: ${validationError}. Answer again, with only JSON that fits it:\n${JSON.stringify(schema)}`,
    changes: ending.changes,
  };
}
