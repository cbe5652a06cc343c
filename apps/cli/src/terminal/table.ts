import truncatedWidth from "fast-string-truncated-width";
import stringWidth from "fast-string-width";
import { wrapText } from "./wrap";

const COLUMN_GAP = "  ";

/** Truncates plain `text` to `width` terminal columns. */
export function truncateToWidth(text: string, width: number): string {
  const { index, truncated } = truncatedWidth(text, { limit: width, ellipsis: "…" });
  // `index` can fall between the two halves of a surrogate pair.
  return truncated ? `${text.slice(0, index).replace(/\p{Cs}$/u, "")}…` : text;
}

type Rows = readonly (readonly string[])[];

function getColumnWidths(rows: Rows): number[] {
  return (rows[0] ?? []).map((_, column) => Math.max(...rows.map((row) => stringWidth(row[column] ?? ""))));
}

const getTotalWidth = (widths: number[]) => widths.reduce((sum, width) => sum + width + COLUMN_GAP.length, 0);

/** Returns the width that is available for one more column after `rows`. */
export function getRemainingWidth(rows: Rows, screenWidth: number = Number.POSITIVE_INFINITY): number {
  return screenWidth - getTotalWidth(getColumnWidths(rows));
}

/** Drops columns from the right, down to `minColumnCount`, until one more column of `width` fits. */
export function dropColumnsToFit(
  rows: Rows,
  width: number,
  minColumnCount: number,
  screenWidth?: number,
): Rows {
  const isDone = getRemainingWidth(rows, screenWidth) >= width || (rows[0]?.length ?? 0) <= minColumnCount;
  if (isDone) return rows;
  const narrowerRows = rows.map((row) => row.slice(0, -1));
  return dropColumnsToFit(narrowerRows, width, minColumnCount, screenWidth);
}

/** Aligns the cells of `rows` in columns. A last cell that does not fit in `screenWidth` moves to its own line. */
export function formatTable(rows: Rows, screenWidth: number = Number.POSITIVE_INFINITY): string {
  const columns = getColumnWidths(rows).slice(0, -1);
  const usedWidth = getTotalWidth(columns);
  const remainingWidth = screenWidth - usedWidth;

  const formatRow = (row: readonly string[]) => {
    const paddedCells = columns.map(
      (width, column) => (row[column] ?? "") + " ".repeat(width - stringWidth(row[column] ?? "")),
    );
    const lastCell = (row.at(-1) ?? "").replaceAll("\n", `\n${" ".repeat(usedWidth)}`);
    if (!Number.isFinite(remainingWidth) || stringWidth(lastCell) <= remainingWidth)
      return [...paddedCells, lastCell].join(COLUMN_GAP).trimEnd();
    return (
      paddedCells.join(COLUMN_GAP).trimEnd() +
      (lastCell && `\n${wrapText(COLUMN_GAP + lastCell, screenWidth)}`)
    );
  };
  return rows.map(formatRow).join("\n");
}

function getLastColumnWidth(rows: Rows): number {
  const leadingCells = rows.map((row) => row.slice(0, -1));
  return getRemainingWidth(leadingCells, process.stdout.columns || undefined);
}

/** Formats a table whose last cell is prose, which wraps within its column. */
export function formatProseTable(rows: Rows): string {
  const lastColumnWidth = getLastColumnWidth(rows);
  return formatTable(rows.map((row) => row.with(-1, wrapText(row.at(-1) ?? "", lastColumnWidth))));
}

/** An `exact` value, such as a path or a command, is never wrapped. */
type Field = readonly [label: string, value: string | null | undefined | false, form?: "exact"];

/** Formats labels and values as a table, omitting the fields that have no value. */
export function formatFields(allFields: readonly Field[]): string {
  const presentFields = allFields.flatMap(([label, value, form]) => (value ? { label, value, form } : []));
  const lastColumnWidth = getLastColumnWidth(presentFields.map(({ label, value }) => [label, value]));
  return formatTable(
    presentFields.map(({ label, value, form }) => [
      label,
      form === "exact" ? value : wrapText(value, lastColumnWidth),
    ]),
  );
}
