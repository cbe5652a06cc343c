import type { Cleaned } from "@firefly/api";
import { pluralize, sanitizeLine } from "@firefly/api/client";

export function formatCleaned({ removed, kept, snapshotBytes, dryRun }: Cleaned): string {
  const [removeVerb, keepVerb] = dryRun ? ["Would remove", "Would keep"] : ["Removed", "Kept"];
  const snapshots =
    snapshotBytes > 0 ? ` and ${Number((snapshotBytes / 1e6).toPrecision(3))} MB of snapshots` : "";
  const lines = [
    `${removeVerb} ${pluralize(removed.length, "worktree")}${snapshots}. Branches are kept.`,
    ...removed.flatMap(({ path, discarded }) => {
      if (discarded) return `${removeVerb} ${path}, although ${discarded}`;
      return dryRun ? `${removeVerb} ${path}` : [];
    }),
    ...kept.map(({ path, why }) => `${keepVerb} ${path}: ${why}`),
  ];
  if (kept.some(({ hasUnsavedWork }) => hasUnsavedWork))
    lines.push("To remove one and lose its unsaved work: firefly clean JOB --force");
  return lines.map((line) => sanitizeLine(line)).join("\n");
}
