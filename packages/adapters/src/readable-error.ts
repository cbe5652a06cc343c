import { z } from "zod";

const ErrorMessage = z.union([
  z.string().min(1),
  z.object({ message: z.string().min(1) }).transform(({ message }) => message),
]);

const ErrorBody = z.union([
  z.object({ error: ErrorMessage }).transform(({ error }) => error),
  z.object({ detail: ErrorMessage }).transform(({ detail }) => detail),
  ErrorMessage,
]);

/** Replaces a provider's JSON error body, which a CLI may quote in `text`, with the body's message. */
export function toReadableError(text: string): string {
  return text.replace(/\{.*\}/s, (json) => {
    try {
      return ErrorBody.parse(JSON.parse(json));
    } catch {
      return json;
    }
  });
}
