import { hash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { mkdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { getErrorMessage } from "@firefly/api";
import { writeFileAtomically } from "@firefly/system";
import AsyncLock from "async-lock";
import { createTurnFailure, type LoadedRules, type RuleStore } from "../../adapter";
import { mergeRuleLists, resolveRule } from "./resolve-rules";
import { isNegatedRule } from "./rule-syntax";
import { getFileVersion, type RuleSet, readRuleSet } from "./settings-file";
import type { SettingsLayout } from "./sources";

interface RetainedRules {
  ruleSets: RuleSet[];
  /** The file's version when the last job process ended. Null while a process is running, and after a crash. */
  version: string | null;
}

/** Retained rules, keyed by the path of a settings file. */
type RuleRecord = Record<string, RetainedRules>;

const lock = new AsyncLock({ maxPending: Number.POSITIVE_INFINITY });
/** The number of calls of `track` in progress, by the path of their record. */
const activeCounts = new Map<string, number>();

/**
 * The deny and ask rules of one job. A job must not widen the permissions of a later attempt, so a rule removed from a
 * settings file while a job's process runs is retained for that checkout, until the file is saved again while no job
 * runs.
 */
export class ClaudeRuleStore implements RuleStore {
  /** `directory` has one record for each checkout that has a running process or a retained rule. */
  constructor(
    private readonly directory: string,
    private readonly layout: SettingsLayout,
  ) {}

  /** Returns the rules of every source, current and retained. Throws `settings_invalid` if a file is unreadable. */
  load(): LoadedRules {
    const { layout } = this;
    const records = [layout.root, ...layout.checkouts].map((root) => this.readRecord(root));
    const files = layout.sources.map((source) => {
      const current = requireRuleSet(source.path);
      const retained = records.flatMap((record) => getRetainedRuleSets(record, source.path, current));
      return { source, current, retained };
    });
    const mergeRules = (behavior: keyof RuleSet): string[] =>
      mergeRuleLists(
        files.flatMap(({ source, current, retained }) =>
          [current, ...retained].map((set) =>
            set[behavior].flatMap((rule) => resolveRule(rule, source, layout)),
          ),
        ),
      );
    const retainedPaths = files
      .filter(({ retained }) => retained.length > 0)
      .map(({ source }) => source.path);
    return { deny: mergeRules("deny"), ask: mergeRules("ask"), retainedPaths };
  }

  async track<Result>(runProcess: () => Promise<Result>): Promise<Result> {
    try {
      await this.updateRecord(1);
      return await runProcess();
    } finally {
      // If this write fails, the record keeps every rule, as it does after a crash.
      await this.updateRecord(-1).catch(() => {});
    }
  }

  private updateRecord(countChange: 1 | -1): Promise<void> {
    const recordPath = this.getRecordPath(this.layout.root);
    return lock.acquire(recordPath, async () => {
      const activeCount = (activeCounts.get(recordPath) ?? 0) + countChange;
      if (activeCount > 0) activeCounts.set(recordPath, activeCount);
      else activeCounts.delete(recordPath);

      const previous = this.readRecord(this.layout.root);
      const next: RuleRecord = {};
      for (const path of new Set([
        ...Object.keys(previous),
        ...this.layout.sources.map(({ path }) => path),
      ])) {
        const current = readRuleSetOrEmpty(path);
        const ruleSets = getRetainedRuleSets(previous, path, current);
        if (activeCount > 0 && current.deny.length + current.ask.length > 0) ruleSets.push(current);
        if (ruleSets.length > 0)
          next[path] = { ruleSets, version: activeCount > 0 ? null : getFileVersion(path) };
      }
      if (isDeepStrictEqual(next, previous)) return;
      if (Object.keys(next).length === 0) return rm(recordPath, { force: true });
      await mkdir(this.directory, { recursive: true, mode: 0o700 });
      await writeFileAtomically(recordPath, JSON.stringify(next));
    });
  }

  private readRecord(root: string): RuleRecord {
    const path = this.getRecordPath(root);
    return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : {};
  }

  private getRecordPath(root: string): string {
    return join(this.directory, `${hash("sha256", root)}.json`);
  }
}

/** Returns the rule sets that `record` has for `path`, still apply, and restrict something that `current` does not. */
function getRetainedRuleSets(record: RuleRecord, path: string, current: RuleSet): RuleSet[] {
  const entry = record[path];
  if (!entry || (entry.version !== null && entry.version !== getFileVersion(path))) return [];
  return entry.ruleSets.filter(
    ({ deny, ask }) => !(isCovered(deny, current.deny) && isCovered(ask, current.ask)),
  );
}

function isCovered(earlierRules: string[], currentRules: string[]): boolean {
  if (earlierRules.length === 0) return true;
  if (currentRules.some(isNegatedRule)) return isDeepStrictEqual(earlierRules, currentRules);
  return new Set(earlierRules).isSubsetOf(new Set(currentRules));
}

function requireRuleSet(path: string): RuleSet {
  try {
    return readRuleSet(path);
  } catch (error) {
    const message = `Cannot read the deny and ask rules in ${path}: ${getErrorMessage(error)}. No prompt was sent.`;
    throw createTurnFailure("settings_invalid", message);
  }
}

/** An invalid file must not fail the job of another provider. */
function readRuleSetOrEmpty(path: string): RuleSet {
  try {
    return readRuleSet(path);
  } catch {
    return { deny: [], ask: [] };
  }
}
