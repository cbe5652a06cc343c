import { lstatSync, renameSync } from "node:fs";
import { open } from "node:fs/promises";
import { dirname, isAbsolute, join } from "node:path";
import { setImmediate as waitForImmediate } from "node:timers/promises";
import {
  type Archived,
  type ArchiveRequest,
  createFieldRefusal,
  getErrorMessage,
  isRefusal,
  isTerminal,
  iteratePages,
  type Job,
  Refusal,
} from "@firefly/api";
import type { Queue } from "@firefly/core";
import { syncDirectory } from "@firefly/system";
import { StagingDirectory } from "./staging";

const JOBS_PER_BATCH = 200;
const CHARS_PER_WRITE = 1024 * 1024;

type Batch = Pick<Job, "id" | "updatedAt">[];

/**
 * Moves old terminal jobs to a new file, each in its export format. The file appears only once it is complete and
 * synced. Then each job that has not changed since is deleted. Repeating an interrupted call finishes it.
 */
export async function archiveJobs(queue: Queue, { before, to }: ArchiveRequest): Promise<Archived> {
  if (!isAbsolute(to)) throw createFieldRefusal("INVALID_REQUEST", "to", "must be an absolute path");
  const batches = await listOldJobs(queue, before);
  {
    using staging = createStaging(to);
    if (batches.length === 0 || !(await containsLines(to, exportLines(queue, batches)))) {
      assertAbsent(to);
      await writeArchive(join(staging.path, "archive.jsonl"), to, exportLines(queue, batches));
    }
  }
  let archived = 0;
  try {
    await syncDirectory(dirname(to));
    for (const batch of batches) {
      await waitForImmediate();
      archived += await queue.remove(batch);
    }
    return { archived, to };
  } catch (error) {
    throw createError(
      error,
      `Keep ${to}: ${archived} jobs are now only there. Repeat the command to finish.`,
    );
  }
}

async function listOldJobs(queue: Queue, before: string): Promise<Batch[]> {
  const isOld = (job: Job) => isTerminal(job.state) && Date.parse(job.updatedAt) < Date.parse(before);
  const batches: Batch[] = [];
  for await (const page of iteratePages((cursor) => queue.list({ cursor, limit: JOBS_PER_BATCH }))) {
    const batch = page.jobs.filter(isOld).map(({ id, updatedAt }) => ({ id, updatedAt }));
    if (batch.length > 0) batches.push(batch);
    await waitForImmediate();
  }
  return batches;
}

async function* exportLines(queue: Queue, batches: readonly Batch[]): AsyncGenerator<string> {
  for (const batch of batches) {
    await waitForImmediate();
    for (const records of await Promise.all(batch.map(({ id }) => queue.export(id))))
      for await (const record of records) yield JSON.stringify(record);
  }
}

function createStaging(path: string): StagingDirectory {
  try {
    return new StagingDirectory(path);
  } catch (error) {
    throw new Refusal("INVALID_REQUEST", `Cannot create ${path}: ${getErrorMessage(error)}.`);
  }
}

function assertAbsent(path: string): void {
  if (lstatSync(path, { throwIfNoEntry: false }))
    throw new Refusal(
      "INVALID_REQUEST",
      `Cannot create ${path}: it exists, and an archive never overwrites.`,
    );
}

/** Whether `path` is a regular file that has all of `expectedLines`, in that order. */
async function containsLines(path: string, expectedLines: AsyncGenerator<string>): Promise<boolean> {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isFile()) return false;
  await using file = await open(path);
  let expected = await expectedLines.next();
  // `readLines` also splits at U+2028 and U+2029, which `JSON.stringify` does not escape.
  let remainder = "";
  for await (const chunk of file.createReadStream({ encoding: "utf8", autoClose: false })) {
    const lines: string[] = chunk.split("\n");
    lines[0] = remainder + lines[0];
    remainder = lines.pop() ?? "";
    for (const line of lines) if (line === expected.value) expected = await expectedLines.next();
  }
  return expected.done === true;
}

async function writeArchive(stagedPath: string, path: string, lines: AsyncIterable<string>): Promise<void> {
  try {
    await using file = await open(stagedPath, "wx", 0o600);
    let text = "";
    for await (const line of lines) {
      text += `${line}\n`;
      if (text.length < CHARS_PER_WRITE) continue;
      await file.appendFile(text);
      text = "";
    }
    await file.appendFile(text);
    await file.sync();
  } catch (error) {
    throw createError(error, `No job was deleted, and ${path} was not created.`);
  }
  assertAbsent(path);
  renameSync(stagedPath, path);
}

function createError(cause: unknown, outcome: string): Refusal {
  return new Refusal(
    isRefusal(cause) ? cause.code : "STORAGE_FULL",
    `Archiving stopped: ${getErrorMessage(cause)}. ${outcome}`,
  );
}
