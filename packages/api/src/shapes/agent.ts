import { z } from "zod";
import { AUTHOR_TYPES, MESSAGE_TYPES, TRANSPORTS } from "../wire";
import { Handle, Label, Name, NextCursor, PageQuery, Time } from "./fields";
import { JobRequest } from "./job";
import { MessageBody, WireId } from "./wire-requests";

export const ReplaceRequest = z
  .strictObject({
    unbound: z
      .boolean()
      .optional()
      .describe("For a container with no machine id: the agent authenticates by key only."),
  })
  .meta({ id: "ReplaceRequest" });
export type ReplaceRequest = z.infer<typeof ReplaceRequest>;

export const AgentName = Handle.refine((name) => !/^(owner|firefly|channel)$/i.test(name), "is reserved");

export const InviteRequest = z
  .strictObject({
    name: AgentName,
    project: Handle.optional().describe(
      "An agent can message only agents in its own project. The default is `default`.",
    ),
    description: Label.optional(),
    ...ReplaceRequest.shape,
  })
  .meta({ id: "InviteRequest" });
export type InviteRequest = z.infer<typeof InviteRequest>;

export const ResidentRequest = z
  .strictObject({
    ...InviteRequest.omit({ unbound: true }).shape,
    ...JobRequest.pick({
      profile: true,
      model: true,
      cwd: true,
      on: true,
      allow: true,
      path: true,
      environment: true,
    }).shape,
    from: z
      .array(Name)
      .max(100)
      .optional()
      .describe("Enrolled agents that may start a conversation with the resident."),
    replace: z.boolean().optional().describe("With false, an existing resident of that name is not changed."),
  })
  .meta({ id: "ResidentRequest" });
export type ResidentRequest = z.infer<typeof ResidentRequest>;

export const Invitation = z
  .object({
    agentId: z.uuid(),
    origin: z.string(),
    code: z.string().describe("Returned only in this response."),
    expiresAt: Time,
    command: z.string().describe("One shell line that fetches the client, checks it and joins."),
    prompt: z
      .string()
      .describe("The join steps and the agent's instructions, as a prompt to paste into an agent."),
  })
  .meta({ id: "Invitation" });
export type Invitation = z.infer<typeof Invitation>;

const ContactMode = z.enum([...TRANSPORTS, "checkpoint"]);
export type ContactMode = z.infer<typeof ContactMode>;

export const Contact = z
  .object({
    sessionOpen: z.boolean(),
    generation: z.int(),
    lastSeenAt: Time.nullable(),
    mode: ContactMode.nullable(),
    intervalSeconds: z.int().nullable(),
    waitSeconds: z.int().nullable(),
    listeningUntil: Time.nullable(),
    nextPollAt: Time.nullable(),
  })
  .meta({ id: "Contact" });
export type Contact = z.infer<typeof Contact>;

export const Agent = z
  .object({
    id: z.uuid(),
    name: z.string(),
    project: z.string(),
    description: z.string(),
    kind: z
      .enum(["device", "chat", "resident"])
      .describe("Firefly creates `chat` and `resident` agents itself."),
    access: z.enum(["invited", "expired", "enrolled", "resident", "revoked"]),
    resident: z
      .object({
        profile: z.string(),
        cwd: z.string().nullable(),
        on: z.string().nullable(),
        from: z.array(z.string()),
      })
      .nullable(),
    unbound: z.boolean().describe("Whether the agent's key is not bound to a device."),
    os: z.string().nullable(),
    invitationExpiresAt: Time.nullable().describe("Set while a setup code waits to be claimed."),
    unacknowledged: z.int(),
    contact: Contact,
    createdAt: Time,
  })
  .meta({ id: "Agent" });
export type Agent = z.infer<typeof Agent>;

export const AgentList = z.object({ agents: z.array(Agent), serverTime: Time }).meta({ id: "AgentList" });
export type AgentList = z.infer<typeof AgentList>;

export const OwnerMessage = z
  .strictObject({ text: MessageBody, type: z.enum(MESSAGE_TYPES).optional(), inReplyTo: WireId.optional() })
  .meta({ id: "OwnerMessage" });
export type OwnerMessage = z.infer<typeof OwnerMessage>;

export const RelayMessage = z
  .object({
    id: z.uuid(),
    conversationId: z.uuid(),
    sequence: z.int(),
    senderId: z.uuid().nullable(),
    senderName: z.string(),
    authorType: z.enum(AUTHOR_TYPES),
    recipientId: z.uuid().describe("In an agent's conversation with the owner, always that agent."),
    isForOwner: z
      .boolean()
      .describe("Whether the message enters no inbox, and so is never retrieved or acknowledged."),
    type: z.enum(MESSAGE_TYPES),
    body: z.string(),
    inReplyTo: z.uuid().nullable(),
    wake: z.boolean(),
    createdAt: Time,
    retrievedAt: Time.nullable(),
    acknowledgedAt: Time.nullable(),
  })
  .meta({ id: "RelayMessage" });
export type RelayMessage = z.infer<typeof RelayMessage>;

export const RelayMessagePage = z
  .object({ messages: z.array(RelayMessage), next: NextCursor })
  .meta({ id: "RelayMessagePage" });
export type RelayMessagePage = z.infer<typeof RelayMessagePage>;

export const Conversation = z
  .object({
    id: z.uuid(),
    agents: z
      .array(z.object({ id: z.uuid(), name: z.string() }))
      .describe("The agents in the conversation. Has one element if the other participant is the owner."),
    messageCount: z.int(),
    updatedAt: Time,
  })
  .meta({ id: "Conversation" });
export type Conversation = z.infer<typeof Conversation>;

export const ConversationPage = z
  .object({ conversations: z.array(Conversation), next: NextCursor })
  .meta({ id: "ConversationPage" });
export type ConversationPage = z.infer<typeof ConversationPage>;

export const LatestMessagesQuery = PageQuery.extend({ conversation: WireId.optional() });
export type LatestMessagesQuery = z.infer<typeof LatestMessagesQuery>;
