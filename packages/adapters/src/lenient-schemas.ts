import { z } from "zod";

/**
 * Returns a schema that yields undefined if the field is missing, null or invalid, as it may be in another version of a
 * CLI.
 */
export function toLenientOptional<Schema extends z.ZodType>(
  schema: Schema,
): z.ZodCatch<z.ZodOptional<Schema>> {
  return schema.optional().catch(undefined);
}

/** Unix time in seconds, within the range of `Date`. */
export const UnixSeconds: z.ZodNumber = z.number().min(0).max(8.64e12);
