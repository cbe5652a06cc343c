import { z } from "zod";

function hasNoPassword(url: string): boolean {
  const { username, password } = new URL(url);
  return username === "" && password === "";
}

export const NotifyTarget = z.strictObject({
  url: z
    .url({ protocol: /^https?$/, abort: true })
    .refine(hasNoPassword, "must not contain a user name or password; send an Authorization header"),
  format: z.enum(["json", "text", "ntfy"]).default("json"),
  headers: z
    .record(
      z.string().regex(/^[\w-]+$/, "must be a header's name"),
      z.string().regex(/^[ -~]*$/, "must be printable ASCII"),
    )
    .default({}),
  /** Whether prompts, results, error messages and commands may leave the machine. */
  includeText: z.boolean().default(false),
});
export type NotifyTarget = z.infer<typeof NotifyTarget>;
