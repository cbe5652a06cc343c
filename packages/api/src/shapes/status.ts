import { z } from "zod";
import { JOB_STATES, PAUSE_REASONS } from "../states";
import { Time } from "./fields";

export const Gate = z
  .object({
    name: z
      .string()
      .describe(
        "`dispatch` is the operator's gate. A login's gate has the name of its first profile, or of its provider with a suffix.",
      ),
    reason: z.enum(PAUSE_REASONS),
    detail: z.string().nullable(),
    holdsAll: z.boolean().describe("Whether the gate blocks every job, not only the jobs of its own login."),
    closedAt: Time,
    reopensAt: Time.nullable().describe("Null when the operator must open the gate."),
  })
  .meta({ id: "Gate" });
export type Gate = z.infer<typeof Gate>;

export const PlanUsage = z
  .object({
    login: z.string(),
    reportedAt: Time,
    windows: z.array(z.object({ name: z.string(), usedPercent: z.number(), resetsAt: Time.nullable() })),
  })
  .meta({ id: "PlanUsage" });
export type PlanUsage = z.infer<typeof PlanUsage>;

export const HostStatus = z
  .object({
    name: z.string(),
    kind: z.enum(["local", "device", "chat", "console"]),
    jobs: z.array(z.uuid()),
    running: z.int(),
  })
  .meta({ id: "Host" });
export type HostStatus = z.infer<typeof HostStatus>;

export const HostList = z.object({ hosts: z.array(HostStatus) }).meta({ id: "HostList" });
export type HostList = z.infer<typeof HostList>;

export const QueueStatus = z.object({
  jobs: z
    .record(z.enum(JOB_STATES).exclude(["succeeded"]), z.int())
    .describe("How many jobs are in each state but `succeeded`."),
  gates: z.array(Gate).describe("The gates that are closed."),
  usage: z.array(PlanUsage).describe("What each provider last reported. A login that is absent is unknown."),
  hosts: z.array(HostStatus),
  unsaved: z.array(z.string()).describe("The jobs whose output or result is not yet saved in the database."),
});
export type QueueStatus = z.infer<typeof QueueStatus>;

export const ProviderCapabilities = z.object({
  sandbox: z.boolean().describe("The CLI confines a job to its profile's `permissions`."),
  sessions: z.boolean().describe("A follow-up, a resume or a takeover continues the job's session."),
  billingReport: z.boolean().describe("The CLI reports the account that it bills, and the plan's usage."),
  steering: z.boolean().describe("A message can reach a turn that is running."),
  images: z.boolean().describe("A prompt can include images."),
});
export type ProviderCapabilities = z.infer<typeof ProviderCapabilities>;

export const ProfileStatus = z.object({
  name: z.string(),
  provider: z.string(),
  capabilities: ProviderCapabilities,
  login: z.string().describe("Profiles with the same login share a gate and a usage limit."),
  permissions: z.string(),
  allow: z.array(z.string()),
  problem: z.string().nullable().describe("Why the service cannot run the profile, with what to install."),
});
export type ProfileStatus = z.infer<typeof ProfileStatus>;

export const ProfileList = z.object({ profiles: z.array(ProfileStatus) }).meta({ id: "ProfileList" });
export type ProfileList = z.infer<typeof ProfileList>;

export const ServiceStatus = z.object({
  version: z.string(),
  url: z.string(),
  pid: z.int(),
  instanceId: z.string(),
  machine: z
    .string()
    .nullable()
    .describe("The machine's name among the machines that share a PostgreSQL database. Null on SQLite."),
  managed: z.boolean(),
  isDemo: z.boolean(),
  listen: z
    .object({ host: z.string(), port: z.int().optional() })
    .describe("The options that were passed to `serve`."),
  startedAt: Time,
  concurrency: z.int(),
  configError: z.string().nullable().describe("Why the latest edit of config.json is not in use."),
  awaitingRestart: z.array(z.string()).describe("Edited config keys that apply only after a restart."),
  profiles: z.array(ProfileStatus),
});
export type ServiceStatus = z.infer<typeof ServiceStatus>;

export const Status = z.object({ ...ServiceStatus.shape, ...QueueStatus.shape }).meta({ id: "Status" });
export type Status = z.infer<typeof Status>;

export const Health = z
  .object({ status: z.literal("ok"), version: z.string(), instanceId: z.string() })
  .meta({ id: "Health" });
export type Health = z.infer<typeof Health>;

export const StopRequest = z
  .strictObject({
    restart: z.boolean().optional().describe("The jobs that this stop pauses resume at the next start."),
    force: z
      .boolean()
      .optional()
      .describe("Stop even if that loses work that is not yet saved in the database."),
  })
  .meta({ id: "StopRequest" });
export type StopRequest = z.infer<typeof StopRequest>;
