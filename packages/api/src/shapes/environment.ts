import { z } from "zod";
import {
  isSecretValue,
  SECRET_VARIABLES,
  SUBMITTER_VARIABLES,
  TOKEN_VARIABLES,
} from "../environment-variables";
import { SystemText } from "./fields";

const Variables = z
  .partialRecord(z.enum(SUBMITTER_VARIABLES), SystemText)
  .superRefine((variables, context) => {
    for (const [name, value = ""] of Object.entries(variables)) {
      if (!isSecretValue(name, value)) continue;
      const message = "must not contain a user name or password; send the URL's digest in secretDigests";
      context.addIssue({ code: "custom", path: [name], message });
    }
  });

const Sha256Digest = z.string().regex(/^[\da-f]{64}$/, "must be a SHA-256 digest in lower-case hexadecimal");

export const SubmitterEnvironment = z
  .strictObject({
    variables: Variables.describe("The login directory, proxy, CA and git variables. Paths are absolute."),
    secretDigests: z
      .partialRecord(z.enum(SECRET_VARIABLES), Sha256Digest)
      .optional()
      .describe(
        "The SHA-256 digest of each token, API key and proxy URL with credentials. The job gets the service's value, which must match.",
      ),
    withheldTokens: z
      .array(z.enum(TOKEN_VARIABLES))
      .max(TOKEN_VARIABLES.length)
      .optional()
      .describe(
        "Tokens that the submitter cannot see. The job gets the service's if it has the service's login directory.",
      ),
  })
  .meta({
    id: "SubmitterEnvironment",
    description: "The submitter's variables. An accepted name that is in neither map is unset for the job.",
  });
export type SubmitterEnvironment = z.infer<typeof SubmitterEnvironment>;

export const ChatEnvironment = z.object({ id: z.string() }).meta({ id: "ChatEnvironment" });
export type ChatEnvironment = z.infer<typeof ChatEnvironment>;
