import { join } from "node:path";
import type { RuleStore, SettingsContext } from "./adapter";
import { ADAPTERS, PROVIDERS, type Provider } from "./providers";

/** The names of the directories of rule records, in the workspace directory. */
export const RULE_STORE_DIRECTORIES: readonly string[] = PROVIDERS.flatMap(
  (provider) => ADAPTERS[provider].ruleStore?.directoryName ?? [],
);

/**
 * Returns the rule store for a job of `jobProvider`. It loads that provider's rules, but tracks the rules of every
 * provider, because any job can edit any CLI's settings files.
 */
export function openRuleStore(
  jobProvider: Provider,
  workspaceDir: string,
  context: SettingsContext,
): RuleStore {
  const stores = new Map<Provider, RuleStore>();
  for (const provider of PROVIDERS) {
    const { ruleStore } = ADAPTERS[provider];
    if (ruleStore) stores.set(provider, ruleStore.open(join(workspaceDir, ruleStore.directoryName), context));
  }
  return {
    load: () => stores.get(jobProvider)?.load() ?? { deny: [], ask: [], retainedPaths: [] },
    track: (runProcess) => stores.values().reduce((run, store) => () => store.track(run), runProcess)(),
  };
}
