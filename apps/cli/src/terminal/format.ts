import type { Attention, Job } from "@firefly/api";
import {
  ATTENTION_LABELS,
  findGateAction,
  formatCommand,
  hasUncapturedWork,
  pluralize,
  sanitizeLine,
  shortId,
} from "@firefly/api/client";
import prettyMs from "pretty-ms";

export function formatDuration(durationMs: number): string {
  return prettyMs(Math.max(durationMs, 0), {
    unitCount: 2,
    secondsDecimalDigits: durationMs < 10_000 ? 1 : 0,
  });
}

export function formatTimeAgo(time: string): string {
  const elapsedMs = Date.now() - Date.parse(time);
  return elapsedMs < 1000 ? "just now" : `${prettyMs(elapsedMs, { compact: true })} ago`;
}

export function formatJobLabel({ id, name }: Pick<Job, "id" | "name">): string {
  return name ? `${shortId(id)} (${sanitizeLine(name)})` : shortId(id);
}

export function formatAttention({ kind, tool, summary }: Attention): string {
  if (kind === "not_captured") return sanitizeLine(summary);
  return sanitizeLine(`${ATTENTION_LABELS[kind]}: ${tool} ${summary}`);
}

/** Formats `date` like "Mon Jan 07", with the year unless it is the current year. */
function formatDay(date: Date): string {
  return date.toDateString().replace(` ${new Date().getFullYear()}`, "");
}

/**
 * Formats `time` as local time, with the date unless it is today, and with the remaining duration if it is in the
 * future.
 */
export function formatTime(time: string): string {
  const date = new Date(time);
  const day = date.toDateString() === new Date().toDateString() ? "" : `${formatDay(date)} `;
  const remainingMs = date.getTime() - Date.now();
  return `${day}${date.toTimeString().slice(0, 5)}${remainingMs > 0 ? ` (in ${formatDuration(Math.ceil(remainingMs / 1000) * 1000)})` : ""}`;
}

export function formatWaitReason({
  waitReason,
  waiting,
  resumesAt,
}: Pick<Job, "waitReason" | "waiting"> & Partial<Pick<Job, "resumesAt">>): string | null {
  const gateAction = findGateAction(waitReason);
  if (gateAction) return `${waiting} with ${formatCommand(gateAction)}`;
  return waiting && resumesAt ? `${waiting}, until ${formatTime(resumesAt)}` : waiting;
}

export function formatCompactNumber(count: number): string {
  if (count < 10_000) return String(count);
  return count < 1e6 ? `${Math.round(count / 1000)}k` : `${(count / 1e6).toFixed(1)}M`;
}

export function formatChanges(job: Job): string | null {
  if (!job.changes) return null;
  const { files, insertions, deletions } = job.changes;
  if (files === 0) return hasUncapturedWork(job) ? "nothing in its diff" : "no changes";
  return `${pluralize(files, "file")}, +${insertions} -${deletions}`;
}
