import type { UsageWindow } from "@firefly/core";
import type { RateLimits } from "./records";

/** The id of the limit that applies to every model. Some models also have their own limit. */
const MAIN_LIMIT_ID = "codex";

const isExhausted = ({ usedPercent }: UsageWindow) => usedPercent >= 100;

function getLatestResetTime(windows: readonly UsageWindow[]): number | undefined {
  return Math.max(0, ...windows.map(({ resetsAt = 0 }) => resetsAt)) || undefined;
}

/** Accumulates Codex's rate limit reports for the plan. Each report covers one limit, and omits unknown fields. */
export class Plan {
  private readonly windowsByLimit = new Map<string, Record<string, UsageWindow>>();
  private lastLimitId = MAIN_LIMIT_ID;
  private hasCredits = false;

  /** Merges a rate limit report, and returns whether it contained any window. */
  add({ rateLimits: { limitId = MAIN_LIMIT_ID, credits, primary, secondary } }: RateLimits): boolean {
    if (credits) this.hasCredits = credits.hasCredits && !credits.unlimited;
    if (!primary && !secondary) return false;

    const windows = this.windowsByLimit.getOrInsert(limitId, {});
    for (const [windowKey, window] of Object.entries({ primary, secondary })) {
      if (!window) continue;
      const { usedPercent, resetsAt, windowDurationMins } = window;
      const durationLabel = windowDurationMins ? `${windowDurationMins / 60}h` : windowKey;
      const name = limitId === MAIN_LIMIT_ID ? durationLabel : `${limitId} ${durationLabel}`;
      windows[windowKey] = { name, usedPercent, resetsAt: resetsAt && resetsAt * 1000 };
    }
    this.lastLimitId = limitId;
    return true;
  }

  get windows(): UsageWindow[] {
    return [...this.windowsByLimit.values()].flatMap((windows) => Object.values(windows));
  }

  /**
   * Defined when a window of the main limit is exhausted and purchased credits remain. Codex then continues on those
   * credits without notice.
   */
  get overage(): { resetsAt: number | undefined } | undefined {
    const exhaustedWindows = this.listExhaustedWindows(MAIN_LIMIT_ID);
    return this.hasCredits && exhaustedWindows.length > 0
      ? { resetsAt: getLatestResetTime(exhaustedWindows) }
      : undefined;
  }

  /** The time at which a quota error clears. Such an error is preceded by a report of the limit that was reached. */
  get resetsAt(): number | undefined {
    return getLatestResetTime(
      [MAIN_LIMIT_ID, this.lastLimitId].flatMap((limitId) => this.listExhaustedWindows(limitId)),
    );
  }

  private listExhaustedWindows(limitId: string): UsageWindow[] {
    return Object.values(this.windowsByLimit.get(limitId) ?? {}).filter(isExhausted);
  }
}
