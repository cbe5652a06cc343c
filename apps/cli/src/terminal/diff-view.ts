import type { ChangedFile } from "@firefly/api";
import { sanitizeLine } from "@firefly/api/client";
import { formatTable } from "./table";

export function formatDiffStat(files: readonly ChangedFile[]): string {
  return formatTable(
    files.map(({ path, insertions, deletions, oversized }) => [
      insertions === null ? (oversized ? "large" : "binary") : `+${insertions} -${deletions}`,
      sanitizeLine(path),
    ]),
  );
}
