import { isUtf8 } from "node:buffer";
import type { Changes } from "@firefly/api";
import { type ChangedFile, LIMITS } from "@firefly/api";
import { toUtf8Path } from "@firefly/system";
import { withBlankConfig } from "./blank-config";
import type { Git } from "./git";
import { type DiffEntry, parseRawDiff } from "./index-entries";
import { findOversized, formatContentlessPatch } from "./oversized";
import { OutputTooLargeError } from "./run-git";

type DiffRange = readonly [from: string, to: string, ...paths: string[]];

const NO_CHANGES: Changes = { count: { files: 0, insertions: 0, deletions: 0 }, files: [], patch: "" };

/** Without this option, a repository's own settings can hide that a submodule is at another commit. */
export const INCLUDE_SUBMODULES_OPTION = "--ignore-submodules=none";

export const DIFF_TREE: readonly string[] = ["diff-tree", "-r", INCLUDE_SUBMODULES_OPTION];

function buildDiffArguments(...range: string[]): string[] {
  return [...DIFF_TREE, "--find-renames", "--patch", "--binary", ...range];
}

export async function listChangedEntries(git: Git, from: string, to: string): Promise<DiffEntry[]> {
  return parseRawDiff(await git.runForBytes([...DIFF_TREE, "-z", from, to]));
}

/** Separates the oversized files. `reader` and `range` diff all the others. */
async function splitOversized(
  git: Git,
  from: string,
  to: string,
): Promise<{ reader: Git; range: DiffRange; oversized: DiffEntry[] }> {
  const oversized = await findOversized(git, await listChangedEntries(git, from, to));
  const range: DiffRange = [
    from,
    to,
    "--",
    ...oversized.map(({ path }) => `:(exclude,literal)${toUtf8Path(path)}`),
  ];
  return { reader: git.withEnv({ GIT_LITERAL_PATHSPECS: "0" }), range, oversized };
}

/** Returns git's own bytes for the patch between two trees, of any length, and the oversized files that it omits. */
export async function createApplicablePatch(
  git: Git,
  from: string,
  to: string,
): Promise<{ patch: Buffer; oversized: DiffEntry[] }> {
  const { reader, range, oversized } = await splitOversized(git, from, to);
  return { patch: await reader.runForBytes(buildDiffArguments(...range)), oversized };
}

export async function computeChanges(git: Git, from: string, to: string): Promise<Changes> {
  if (from === to) return NO_CHANGES;
  const { reader, range, oversized } = await splitOversized(git, from, to);
  const [regularFiles, patch] = await Promise.all([
    listChangedFiles(reader, range),
    createTextPatch(reader, range),
  ]);
  // Oversized files come first, so that a truncated list still includes them.
  const files: ChangedFile[] = [
    ...oversized.map(({ path }) => ({
      path: toUtf8Path(path),
      insertions: null,
      deletions: null,
      oversized: true,
    })),
    ...regularFiles,
  ];
  const sumLines = (key: "insertions" | "deletions") =>
    files.reduce((total, file) => total + (file[key] ?? 0), 0);
  return {
    count: { files: files.length, insertions: sumLines("insertions"), deletions: sumLines("deletions") },
    files: files.slice(0, LIMITS.changedFiles),
    patch: patch === null ? null : oversized.map(formatContentlessPatch).join("") + patch,
  };
}

async function listChangedFiles(git: Git, range: DiffRange): Promise<ChangedFile[]> {
  const listing = await git.runForText([...DIFF_TREE, "--find-renames", "--numstat", "-z", ...range]);
  const parseLineCount = (count = "-") => (count === "-" ? null : Number(count));
  // A renamed file has an empty field and its old name before its new one.
  return [...listing.matchAll(/(\d+|-)\t(\d+|-)\t(?:\0[^\0]+\0)?([^\0]+)\0/g)].map(
    ([, added, removed, path = ""]) => ({
      path,
      insertions: parseLineCount(added),
      deletions: parseLineCount(removed),
    }),
  );
}

/** Splits `patch` into one section per file, as Latin-1, which preserves the bytes. */
const splitSections = (patch: Buffer) => patch.toString("latin1").split(/(?<=\n)(?=diff --git )/);

const joinSectionHeaders = (sections: string[]) =>
  sections.map((section) => section.split("\n", 1)).join("\n");

/**
 * Returns the patch for `range`, or null if it is too large. A file that is not UTF-8 is in git's binary form, so that
 * the patch is valid text and still applies.
 */
async function createTextPatch(git: Git, range: DiffRange): Promise<string | null> {
  try {
    const patch = await readPatch(git, range);
    if (isUtf8(patch)) return patch.toString();
    const mergedPatch = mergePatches(patch, await readBinaryPatch(git, range));
    return mergedPatch.length > LIMITS.patchBytes ? null : mergedPatch.toString();
  } catch (error) {
    if (error instanceof OutputTooLargeError) return null;
    throw error;
  }
}

function readPatch(git: Git, range: DiffRange): Promise<Buffer> {
  return git
    .withSetting("core.quotePath=true")
    .runForBytes(buildDiffArguments(...range), { maxBytes: LIMITS.patchBytes });
}

/** Returns the patch with every file in binary form, regardless of the repository's attributes. */
async function readBinaryPatch(git: Git, range: DiffRange): Promise<Buffer> {
  const objectDirectory = await git.getObjectDirectory();
  const options = { objectDirectory, sampleId: range[0], attributes: "* -diff\n" };
  // A link has no attributes, and gets the default driver.
  return withBlankConfig(git.withSetting("diff.default.binary=true"), options, (blankConfigGit) =>
    readPatch(blankConfigGit, range),
  );
}

/** Returns the `text` patch, with each section that is not UTF-8 taken from the `binary` patch. */
function mergePatches(text: Buffer, binary: Buffer): Buffer {
  const [textSections, binarySections] = [splitSections(text), splitSections(binary)];
  // Git can find a rename in one form and not in the other.
  if (joinSectionHeaders(textSections) !== joinSectionHeaders(binarySections)) return binary;
  const sections = textSections.map((section, index) =>
    isUtf8(Buffer.from(section, "latin1")) ? section : binarySections[index],
  );
  return Buffer.from(sections.join(""), "latin1");
}
