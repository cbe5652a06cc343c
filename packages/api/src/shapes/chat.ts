import { z } from "zod";
import { AgentName } from "./agent";
import { Handle, SystemText } from "./fields";
import { Gate, PlanUsage, ProfileStatus } from "./status";

export const ChatTokenRequest = z
  .strictObject({
    dir: SystemText.min(1)
      .optional()
      .describe("The project's directory. If omitted, the chat can use only empty workspaces."),
    renews: z
      .uuid()
      .optional()
      .describe(
        "The id of the chat's previous token. While that token is revoked, the chat gets no new token.",
      ),
  })
  .meta({ id: "ChatTokenRequest" });
export type ChatTokenRequest = z.infer<typeof ChatTokenRequest>;

export const ChatAgentRequest = z
  .strictObject({
    name: AgentName,
    project: Handle.optional(),
    tokenId: z
      .uuid()
      .optional()
      .describe("The id of the chat's token. Revoking that token ends the agent's access too."),
  })
  .meta({ id: "ChatAgentRequest" });
export type ChatAgentRequest = z.infer<typeof ChatAgentRequest>;

export const Availability = z
  .object({
    version: z.string(),
    profiles: z.array(ProfileStatus).describe("The local profiles that the caller may use."),
    dirs: z
      .array(z.string())
      .nullable()
      .describe("The directories that the caller may use. Null means any directory."),
    on: z
      .array(z.string())
      .nullable()
      .describe("The other hosts that the caller may address a job to. Null means any host."),
    gates: z.array(Gate).describe("The closed gates that block the caller's jobs."),
    usage: z.array(PlanUsage),
  })
  .meta({ id: "Availability" });
export type Availability = z.infer<typeof Availability>;
