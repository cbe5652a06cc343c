import { formatAge } from "@firefly/api/client";
import type { ReactNode } from "react";
import { clock } from "./clock";

const HOUR_MS = 3_600_000;
const DATE_TIME_FORMAT = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "medium" });
const TIME_OF_DAY_FORMAT = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });

export const formatTimeOfDay = (time: number): string => TIME_OF_DAY_FORMAT.format(time);

/** Formats `durationMs` like 1:05 or 2:01:05. */
export function formatDuration(durationMs: number): string {
  const seconds = Math.max(Math.round(durationMs / 1000), 0);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padTwoDigits = (part: number) => String(part).padStart(2, "0");
  return `${hours > 0 ? `${hours}:${padTwoDigits(minutes)}` : minutes}:${padTwoDigits(seconds % 60)}`;
}

function Time({ at, format }: { at: string; format(remainingMs: number): string }): ReactNode {
  const { now } = clock.use();
  return (
    <time dateTime={at} title={DATE_TIME_FORMAT.format(Date.parse(at))}>
      {format(Date.parse(at) - now)}
    </time>
  );
}

export function TimeAgo({ at }: { at: string }): ReactNode {
  return <Time at={at} format={(remainingMs) => `${formatAge(-remainingMs)} ago`} />;
}

/** A duration of an hour or more in h:mm:ss form would look like a time of day, so the target time is shown instead. */
export function Countdown({ to }: { to: string }): ReactNode {
  function formatRemaining(remainingMs: number): string {
    if (remainingMs < HOUR_MS) return `in ${formatDuration(remainingMs)}`;
    return `in ${formatAge(remainingMs)}${remainingMs < 24 * HOUR_MS ? `, at ${formatTimeOfDay(Date.parse(to))}` : ""}`;
  }
  return <Time at={to} format={formatRemaining} />;
}
