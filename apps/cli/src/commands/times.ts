import { InvalidArgumentError } from "commander";
import { parseISO } from "date-fns/parseISO";

const TIME_OF_DAY = /^([01]?\d|2[0-3]):([0-5]\d)$/;

/** Parses ISO 8601 `text`, as local time unless it specifies a time zone. */
export function parseDateArgument(text: string): string {
  const parsed = /^\d{4}-\d\d-\d\d/.test(text) ? parseISO(text.toUpperCase()) : undefined;
  if (parsed && !Number.isNaN(parsed.getTime())) return parsed.toISOString();
  throw new InvalidArgumentError(
    "It must be a real date or time in ISO 8601, such as 2030-01-31 or 2030-01-31T07:00.",
  );
}

/**
 * Resolves `text`, which is ISO 8601 or a time of day such as `07:00`. A time of day means its first local occurrence
 * after `from`.
 */
export function resolveTimeAfter(text: string, from: Date): string {
  const [, hours, minutes] = TIME_OF_DAY.exec(text) ?? [];
  if (!hours) return parseDateArgument(text);
  const getTimeOnDay = (dayOffset: number) =>
    new Date(from.getFullYear(), from.getMonth(), from.getDate() + dayOffset, Number(hours), Number(minutes));
  return (getTimeOnDay(0) > from ? getTimeOnDay(0) : getTimeOnDay(1)).toISOString();
}

export function parseTimeArgument(text: string): string {
  try {
    resolveTimeAfter(text, new Date());
    return text;
  } catch {
    throw new InvalidArgumentError(
      "It must be a time of day such as 07:00, or ISO 8601 such as 2030-01-31T07:00.",
    );
  }
}
