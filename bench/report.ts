import type { Summary } from "./rounds";

const NAME_WIDTH = 38;
const VALUE_WIDTH = 8;

const formatInteger = (value: number) => Math.round(value).toLocaleString("en-US");

function printLine(name: string, value: string, remark: string): void {
  console.log(`  ${name.padEnd(NAME_WIDTH)}${value.padStart(VALUE_WIDTH)}  ${remark}`);
}

export function printSummaries(title: string, summaries: readonly Summary[]): void {
  console.log(`\n${title}`);
  for (const { name, median, min, max } of summaries) {
    printLine(name, formatInteger(median), `(${formatInteger(min)} to ${formatInteger(max)})`);
  }
}

export interface Targets {
  better: "higher" | "lower";
  required?: number;
  goal: number;
}

export function printRatio(subject: Summary, baseline: Summary, { better, required, goal }: Targets): void {
  const ratio = subject.median / baseline.median;
  const formatTargetResult = (target: number) => {
    const isMet = better === "higher" ? ratio >= target : ratio <= target;
    return `${target}x ${isMet ? "met" : "MISSED"}`;
  };
  const remark = `${required ? `required ${formatTargetResult(required)}, ` : ""}goal ${formatTargetResult(goal)}`;
  printLine(`${subject.name} / ${baseline.name}`, `${ratio.toFixed(2)}x`, remark);
}

export function printLimit(name: string, value: number, unit: string, limit: number): void {
  const formattedValue = value >= 100 ? formatInteger(value) : value.toFixed(2);
  printLine(name, formattedValue, `${unit}, goal ${limit} ${value <= limit ? "met" : "MISSED"}`);
}

/** Prints one line for an operation that was timed at two sizes. */
export function printGrowth(name: string, small: Summary, large: Summary, maxRatio: number): void {
  const ratio = large.median / small.median;
  const columns = [small, large].map(({ median, min, max }) =>
    `${formatInteger(median)} (${formatInteger(min)} to ${formatInteger(max)})`.padEnd(32),
  );
  printLine(
    name,
    `${ratio.toFixed(2)}x`,
    `${columns.join("")}${ratio <= maxRatio ? "" : `goal ${maxRatio}x MISSED`}`,
  );
}
