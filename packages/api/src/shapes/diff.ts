import { z } from "zod";
import { LIMITS } from "../limits";
import { Label } from "./fields";

export const ChangedFile = z
  .object({
    path: z.string(),
    insertions: z.int().nullable().describe("Null for a binary file."),
    deletions: z.int().nullable(),
    oversized: z
      .boolean()
      .optional()
      .describe("Whether the file is over 32 MiB, in which case the patch omits its content."),
  })
  .meta({ id: "ChangedFile" });
export type ChangedFile = z.infer<typeof ChangedFile>;

/** The first few of `count` paths. */
export const PathSample = z.object({ paths: z.array(z.string()).max(LIMITS.sampledPaths), count: z.int() });
export type PathSample = z.infer<typeof PathSample>;

/** An offset into a patch, and the digest of that patch. */
const DiffCursor = z.string().regex(/^(?:0|\d{1,15}-[\da-f]{16})$/, "must be the `next` of an earlier page");

export const DiffQuery = z.strictObject({
  cursor: DiffCursor.optional(),
  limit: z.coerce
    .number()
    .int()
    .min(1)
    .optional()
    .describe("The maximum number of patch characters in the page."),
  branch: z
    .enum(["0", "1"])
    .optional()
    .describe("1 returns all changes on the job's worktree branch, including those of other jobs."),
  stat: z.enum(["0", "1"]).optional().describe("1 returns only the files, however large the patch is."),
});
export type DiffQuery = z.infer<typeof DiffQuery>;

export const Diff = z
  .object({
    patch: z.string().describe("One page. The pages, joined, are a patch that `git apply` takes."),
    files: z.array(ChangedFile).describe("The first 10,000 changed files, on the first page."),
    notes: z
      .array(z.string())
      .describe("Warnings about changes that the patch omits or may wrongly include."),
    next: DiffCursor.nullable().describe("The cursor of the next page, or null after the last."),
  })
  .meta({ id: "Diff" });
export type Diff = z.infer<typeof Diff>;

export const CleanRequest = z
  .strictObject({
    jobs: z.array(Label).min(1).max(LIMITS.pageItems).optional().describe("The default is every job."),
    dryRun: z.boolean().optional().describe("Removes nothing, and responds with what would be removed."),
    force: z
      .boolean()
      .optional()
      .describe("Also removes worktrees that have unsaved work, which is then lost."),
  })
  .meta({ id: "CleanRequest" });
export type CleanRequest = z.infer<typeof CleanRequest>;

export const Cleaned = z
  .object({
    removed: z.array(
      z.object({
        path: z.string(),
        branch: z.string(),
        discarded: z.string().optional().describe("The unsaved work that `force` overrode."),
      }),
    ),
    kept: z.array(
      z.object({
        path: z.string(),
        why: z.string(),
        hasUnsavedWork: z.boolean().optional().describe("Whether `force` would remove the worktree."),
      }),
    ),
    snapshotBytes: z.int().describe("The size of the snapshots that were deleted."),
    dryRun: z.boolean(),
  })
  .meta({ id: "Cleaned" });
export type Cleaned = z.infer<typeof Cleaned>;
