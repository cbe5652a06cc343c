import { basename, isAbsolute } from "node:path";
import { Allow, Duration, Name, SystemText } from "@firefly/api";
import { z } from "zod";
import { BILLING_MODES, PERMISSIONS } from "../adapter";
import { getPrefixError } from "../allow";
import { ADAPTERS, PROVIDERS, type Provider } from "../providers";

const isNameOrAbsolute = ([program = ""]: string[]) =>
  program !== "" && (isAbsolute(program) || basename(program) === program);

const Prefixes = Allow.superRefine((prefixes, context) => {
  for (const message of prefixes.map(getPrefixError)) {
    if (message) context.addIssue({ code: "custom", message });
  }
});

const ProfileConfig = z.strictObject({
  provider: z.enum(PROVIDERS).optional(),
  command: z
    .array(SystemText, 'must be a list, such as ["tr", "a-z", "A-Z"]')
    .refine(isNameOrAbsolute, "must start with a program's name or its absolute path")
    .optional(),
  model: Name.optional(),
  permissions: z.enum(PERMISSIONS).default("edit"),
  allow: Prefixes.default([]),
  env: z.record(z.string().regex(/^[^=\0]+$/, "must be a variable's name"), SystemText).default({}),
  timeout: Duration.optional(),
  inactivityTimeout: Duration.default("15m"),
  approvalTimeout: Duration.optional(),
  billing: z.enum(BILLING_MODES).default("subscription"),
  overage: z.boolean().default(false),
});
type ProfileConfig = z.infer<typeof ProfileConfig>;

export interface Profile extends ProfileConfig {
  name: string;
  provider: Provider;
  command: string[];
}

/** Returns whether the CLI restricts what a job of `profile` can read, write and run. */
export function isConfined({ provider, permissions }: Profile): boolean {
  return ADAPTERS[provider].capabilities.sandbox && permissions !== "full";
}

export const BUILT_IN_PROFILES: readonly Provider[] = PROVIDERS.filter(
  (provider) => ADAPTERS[provider].program,
);

/** The config's `profiles`, merged with the built-in profiles. A null value removes a built-in profile. */
export const ProfilesConfig = z
  .record(Name, ProfileConfig.nullable())
  .prefault({})
  .transform((configured, context) => {
    const profiles = new Map<string, Profile>();
    const defaults = Object.fromEntries(BUILT_IN_PROFILES.map((name) => [name, ProfileConfig.parse({})]));
    for (const [name, config] of Object.entries({ ...defaults, ...configured })) {
      if (config === null) continue;
      const provider = config.provider ?? BUILT_IN_PROFILES.find((builtIn) => builtIn === name);
      const program = provider && ADAPTERS[provider].program;
      const command = config.command ?? (program ? [program] : undefined);
      if (provider && command) profiles.set(name, { ...config, name, provider, command });
      else
        context.addIssue({
          code: "custom",
          path: [name, provider ? "command" : "provider"],
          message: "is required",
        });
    }
    return profiles;
  });

export interface ProfileSet {
  profiles: ReadonlyMap<string, Profile>;
  defaultProfile?: string;
  /** The default for profiles that do not set `approvalTimeout`. */
  approvalTimeout?: string;
}
