import { z } from "zod";
import { DURATION_HINT, parseDuration } from "../duration";
import { formatCount } from "../format-count";
import { LIMITS } from "../limits";
import { SuggestedAction } from "./suggested-action";

export const Time = z.iso.datetime({ offset: true });

export const Duration = z
  .string()
  .refine((text) => parseDuration(text) !== null, DURATION_HINT)
  .meta({ examples: ["90s", "10m", "2h", "7d"] });

/** One line of printable text. */
export const Label = z
  .string()
  .min(1, "must not be empty")
  .max(200, {
    error: ({ input }) => `is ${formatCount(String(input).length)} characters; the maximum is 200`,
  })
  .regex(/^[^\p{Cc}\p{Cs}]*$/u, "must not contain control characters");

/** A label that is valid as a URL path segment and as a command-line argument. */
export const Name = Label.regex(
  /^(?![-\s]|\.+$).*\S$/su,
  "must not be only dots, start with a dash, or start or end with a space",
);

/** Text that the operating system accepts as a path, an argument or an environment variable. */
export const SystemText = z
  .string()
  .max(32_768)
  .regex(/^[^\0]*$/, "must not contain a NUL character");

export const Allow = z
  .array(Label.regex(/\S/, "must not be blank"))
  .max(100)
  .describe('Command prefixes that run without asking, with your full authority, or "*" for any command.');

export const ShellCommand = SystemText.regex(/\S/, "must not be blank");

export const OutputSchema = z
  .record(z.string(), z.unknown(), "must be a JSON Schema, as an object")
  .refine(isWithinSchemaLimit, `must be at most ${LIMITS.schemaChars} characters of JSON`)
  .describe("A JSON Schema. The job succeeds only with a result that is valid against it.");

function isWithinSchemaLimit(value: unknown): boolean {
  try {
    return JSON.stringify(value).length <= LIMITS.schemaChars;
  } catch {
    return false; // `value` is circular, or nested deeply enough to overflow the stack.
  }
}

/** A name that is safe to interpolate into a shell command or a prompt. */
export const Handle = z
  .string()
  .regex(
    /^[\p{L}\p{N}][\p{L}\p{M}\p{N}._-]{0,63}$/u,
    "must be 1 to 64 letters, digits, dots, dashes or underscores, starting with a letter or digit",
  );

const PageLimit = z.coerce.number().int().min(1).max(LIMITS.pageItems);

export const Cursor = z.string().regex(/^\d{1,15}$/, "must be the `next` of an earlier page");

export const PageQuery = z.strictObject({ limit: PageLimit.optional(), cursor: Cursor.optional() });
export type PageQuery = z.infer<typeof PageQuery>;

export const NextCursor = Cursor.nullable().describe("The cursor of the next page, or null after the last.");

export const ErrorBody = z
  .object({
    code: z.string(),
    message: z.string(),
    field: z.string().optional().describe("The path of the first request field that is at fault."),
    suggestedActions: z.array(SuggestedAction).optional(),
    request_id: z.string(),
  })
  .meta({ id: "Error" });
export type ErrorBody = z.infer<typeof ErrorBody>;

export const Application = z.object({ application: Label });
