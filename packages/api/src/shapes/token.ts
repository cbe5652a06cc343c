import { z } from "zod";
import { SCOPES } from "../scopes";
import { Duration, Name, SystemText, Time } from "./fields";

export const TokenRequest = z
  .strictObject({
    name: Name,
    scopes: z.array(z.enum(SCOPES)).min(1, "must name at least one scope").max(100),
    profiles: z.array(Name).max(100).optional().describe("If omitted, the current default profile."),
    dirs: z
      .array(SystemText)
      .max(100)
      .optional()
      .describe("If omitted, the token can use only empty workspaces."),
    on: z
      .array(Name)
      .max(100)
      .optional()
      .describe("The agents, or the `channel`, that the token may address jobs to."),
    expires: Duration.optional(),
  })
  .meta({ id: "TokenRequest" });
export type TokenRequest = z.infer<typeof TokenRequest>;

export const Token = z
  .object({
    id: z.uuid(),
    name: z.string(),
    scopes: z.array(z.enum(SCOPES)),
    profiles: z.array(z.string()),
    dirs: z.array(z.string()),
    on: z.array(z.string()),
    isChat: z
      .boolean()
      .describe(
        "Whether `firefly mcp` created the token. If so, the config's `mcp` section sets its profiles and its `on`.",
      ),
    createdAt: Time,
    expiresAt: Time.nullable(),
    revokedAt: Time.nullable(),
  })
  .meta({ id: "Token" });
export type Token = z.infer<typeof Token>;

export const NewToken = z
  .object({
    ...Token.shape,
    token: z.string().describe("Returned only in this response. Only the token's hash is stored."),
  })
  .meta({ id: "NewToken" });
export type NewToken = z.infer<typeof NewToken>;

export const TokenList = z.object({ tokens: z.array(Token) }).meta({ id: "TokenList" });
export type TokenList = z.infer<typeof TokenList>;

export const Rotated = z
  .object({ tokenPath: z.string().describe("The path of the file that contains the new token.") })
  .meta({ id: "Rotated" });
export type Rotated = z.infer<typeof Rotated>;

export const SignInLink = z
  .object({
    url: z.string(),
    publicUrl: z.string().nullable().describe("The same link, at `publicOrigin`."),
    expiresAt: Time,
  })
  .meta({ id: "SignInLink" });
export type SignInLink = z.infer<typeof SignInLink>;

export const ConsoleSession = z.object({ token: z.string(), expiresAt: Time }).meta({ id: "ConsoleSession" });
export type ConsoleSession = z.infer<typeof ConsoleSession>;
