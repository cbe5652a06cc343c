import { statSync } from "node:fs";
import { isAbsolute } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { ProfilesConfig } from "@firefly/adapters";
import {
  Duration,
  describeIssues,
  getErrorMessage,
  Name,
  parseDuration,
  Refusal,
  TRANSPORTS,
} from "@firefly/api";
import { NotifyTarget } from "@firefly/notifications";
import { WorkerConfig } from "@firefly/runner";
import { isPostgresUrl } from "@firefly/store";
import { z } from "zod";
import { readJson } from "./config-file";

const Origin = z
  .url({ protocol: /^https?$/, abort: true })
  .refine((url) => new URL(url).href === `${new URL(url).origin}/`, "must be an origin, with no path")
  .transform((url) => new URL(url).origin);

/** A host renews every 2 seconds. */
const Lease = Duration.refine((text) => (parseDuration(text) ?? 0) >= 4000, "must be at least 4s");

const RelayLimits = z.strictObject({
  streams: z.int().min(1).default(100),
  pendingSockets: z.int().min(1).default(100),
  requestsPerMinute: z.int().min(1).default(600),
});

export const Config = z
  .strictObject({
    port: z.int().min(0).max(65_535).default(8766),
    concurrency: z.int().min(1).max(256).default(4),
    database: z
      .string()
      .refine(isPostgresUrl, "must be a URL that starts with postgres://. Omit it for SQLite")
      .optional(),
    workspaceDir: z.string().refine(isAbsolute, "must be an absolute path").optional(),
    idleTimeout: Duration.default("5m"),
    quotaGate: z.enum(["provider", "all"]).default("provider"),
    publicOrigin: Origin.optional(),
    transports: z
      .array(z.enum(TRANSPORTS))
      .min(1, "must name at least one")
      .default([...TRANSPORTS]),
    relayLimits: RelayLimits.prefault({}),
    approvalTimeout: Duration.optional(),
    notify: z.array(NotifyTarget).max(20).default([]),
    mcp: z.strictObject({ profiles: z.array(Name).default([]), on: z.array(Name).default([]) }).prefault({}),
    worker: WorkerConfig,
    leases: z
      .strictObject({
        chat: Lease.default("15s"),
        device: Lease.default("60s"),
        instance: Lease.default("30s"),
      })
      .prefault({}),
    defaultProfile: Name.optional(),
    profiles: ProfilesConfig,
  })
  .refine(({ defaultProfile, profiles }) => defaultProfile === undefined || profiles.has(defaultProfile), {
    path: ["defaultProfile"],
    message: "is not the name of a profile",
    when: ({ issues }) => issues.length === 0,
  });
export type Config = z.infer<typeof Config>;

export function readConfig(path: string): Config {
  const parsed = Config.safeParse(readJson(path));
  if (!parsed.success) throw new Refusal("INVALID_CONFIG", `${path}: ${describeIssues(parsed.error)}`);
  return parsed.data;
}

export const STARTUP_ONLY_KEYS = [
  "port",
  "concurrency",
  "database",
  "workspaceDir",
  "idleTimeout",
  "quotaGate",
  "publicOrigin",
  "transports",
  "relayLimits",
  "leases",
] as const;

/**
 * The config file, reloaded when it changes. An invalid edit is reported in `error`, and the last valid config stays in
 * use.
 */
export class LiveConfig {
  private fingerprint: string;
  private readonly startupConfig: Config;
  private config: Config;
  private errorMessage: string | null = null;

  constructor(private readonly path: string) {
    this.fingerprint = this.readFingerprint();
    this.startupConfig = readConfig(path);
    this.config = this.startupConfig;
  }

  get current(): Config {
    this.refresh();
    return this.config;
  }

  get error(): string | null {
    this.refresh();
    return this.errorMessage;
  }

  /** The keys that were edited since startup and take effect only after a restart. */
  get awaitingRestart(): string[] {
    const { current, startupConfig } = this;
    return STARTUP_ONLY_KEYS.filter((key) => !isDeepStrictEqual(current[key], startupConfig[key]));
  }

  private refresh(): void {
    const fingerprint = this.readFingerprint();
    if (fingerprint === this.fingerprint) return;
    this.fingerprint = fingerprint;
    try {
      this.config = readConfig(this.path);
      this.errorMessage = null;
    } catch (error) {
      this.errorMessage = getErrorMessage(error);
    }
  }

  private readFingerprint(): string {
    try {
      const file = statSync(this.path, { throwIfNoEntry: false });
      return `${file?.ino} ${file?.size} ${file?.ctimeMs}`;
    } catch (error) {
      return getErrorMessage(error);
    }
  }
}
