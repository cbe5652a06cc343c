import type { Adapter } from "./adapter";
import { claude } from "./claude/adapter";
import { codex } from "./codex/adapter";
import { command } from "./command/adapter";

/**
 * The registry of providers, and the only list of their names. Without a `defaultProfile`, a job uses the first
 * sandboxed CLI in this order that is installed.
 */
export const ADAPTERS = { claude, codex, command } satisfies Record<string, Adapter>;

export type Provider = keyof typeof ADAPTERS;

export const PROVIDERS = Object.keys(ADAPTERS) as Provider[];

export const LOGIN_DIRECTORIES: readonly NonNullable<Adapter["loginDirectory"]>[] = PROVIDERS.flatMap(
  (provider) => ADAPTERS[provider].loginDirectory ?? [],
);
