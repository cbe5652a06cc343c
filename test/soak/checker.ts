import { isDeepStrictEqual } from "node:util";
import type { AttemptPage, Job, JobPage, MessagePage } from "@firefly/api";
import type { ModelRequest } from "../harness/model-api/model-api";
import type { AcknowledgedJob, JournalEntry } from "./ledger";
import { getExpectedResult, PLAIN_PROFILE } from "./profiles";
import type { ServiceUnderTest } from "./service-under-test";

// Checks the soak test's invariants from outside the service. It imports only types from the product.

export interface Evidence {
  ledger: readonly AcknowledgedJob[];
  journal: readonly JournalEntry[];
  requests: readonly ModelRequest[];
}

/** The error codes that a kill can cause. A CLI that is killed early may not have saved its session yet. */
const KILL_ERROR_CODES = ["host_lost", "session_missing"];
/** One model request for the tool call, and one for the final response. */
const REQUESTS_PER_MESSAGE = 2;

export async function findViolations(
  service: ServiceUnderTest,
  { ledger, journal, requests }: Evidence,
): Promise<string[]> {
  const violations: string[] = [];
  const jobsById = await loadJobs(service);
  for (const job of ledger) {
    const storedJob = jobsById.get(job.id);
    jobsById.delete(job.id);
    const jobViolations = [
      ...(storedJob ? await findRecordViolations(service, job, storedJob) : ["was lost"]),
      ...findRunViolations(job, journal),
      ...(job.profile === PLAIN_PROFILE ? [] : findModelViolations(job, requests)),
    ];
    violations.push(...jobViolations.map((violation) => `${job.label} (${job.profile}) ${violation}`));
  }
  for (const { prompt } of jobsById.values())
    violations.push(`stored twice, or never acknowledged: ${prompt}`);
  if (journal.some(({ kind }) => kind === "empty_prompt"))
    violations.push("a command ran on an empty prompt");
  return violations;
}

async function loadJobs(service: ServiceUnderTest): Promise<Map<string, Job>> {
  const jobs = new Map<string, Job>();
  for (let query: string | null = ""; query !== null;) {
    const page: JobPage = (await service.call<JobPage>("GET", `/jobs${query}`)).body;
    for (const job of page.jobs) jobs.set(job.id, job);
    query = page.next && `?cursor=${page.next}`;
  }
  return jobs;
}

async function findRecordViolations(
  service: ServiceUnderTest,
  job: AcknowledgedJob,
  { state, result }: Job,
): Promise<string[]> {
  const { messages } = (await service.call<MessagePage>("GET", `/jobs/${job.id}/messages`)).body;
  const { attempts } = (await service.call<AttemptPage>("GET", `/jobs/${job.id}/attempts`)).body;
  const violations: string[] = [];

  if (state !== "succeeded" || result !== getExpectedResult(job.messages.at(-1)?.tag ?? ""))
    violations.push(`ended ${state}, with the result ${result}`);
  const expected = job.messages.map(({ text }) => [text, "answered"]);
  const actual = messages.map(({ text, delivery }) => [text, delivery]);
  if (!isDeepStrictEqual(actual, expected))
    violations.push(
      `has messages (${actual.length}) other than those acknowledged (${expected.length}), all answered`,
    );

  const unfinished = attempts.filter((attempt) => attempt.state !== "succeeded");
  if (unfinished.length > job.rerunKeys.size)
    violations.push(
      `continued after ${unfinished.length} unfinished attempts, with ${job.rerunKeys.size} rerun requests`,
    );
  for (const { number, error } of unfinished) {
    if (error && !KILL_ERROR_CODES.includes(error.code))
      violations.push(`failed in attempt ${number} as ${error.code}: ${error.message}`);
  }
  return violations;
}

function findRunViolations(
  { label, profile, messages, rerunKeys }: AcknowledgedJob,
  journal: Evidence["journal"],
): string[] {
  const violations: string[] = [];
  const startedTags = new Set<string>();
  const unfinished = new Set(messages.map(({ tag }) => tag));
  let permittedRerunCount = 0;
  for (const { kind, words } of journal) {
    const [firstWord = ""] = words;
    if (rerunKeys.has(firstWord)) permittedRerunCount += 1;
    if (!firstWord.startsWith(`${label}.`)) continue;

    if (kind === "overlap") violations.push(`ran ${words} while an earlier run was alive in its directory`);
    if (kind === "end") for (const tag of words) unfinished.delete(tag);
    if (kind !== "start") continue;
    if (words.some((tag) => startedTags.has(tag)) && --permittedRerunCount < 0)
      violations.push(`ran ${words} again without a rerun request`);
    for (const tag of words) startedTags.add(tag);
  }
  // Applies only to the plain profile, because the scripted model does not repeat a tool call that a kill interrupted.
  if (profile === PLAIN_PROFILE && unfinished.size > 0) violations.push(`never finished ${[...unfinished]}`);
  return violations;
}

function findModelViolations(
  { label, messages, rerunKeys }: AcknowledgedJob,
  requests: Evidence["requests"],
): string[] {
  const conversations = requests.map(({ userTexts }) => userTexts.join());
  const jobConversations = conversations.filter((text) => text.includes(`<${label}.`));
  const violations = messages.flatMap(({ tag }) => {
    const occurrenceCount = (jobConversations.at(-1) ?? "").split(`<${tag}>`).length - 1;
    return occurrenceCount === 1 ? [] : `has ${tag} in its last conversation ${occurrenceCount} times`;
  });
  if (jobConversations.length > messages.length * REQUESTS_PER_MESSAGE + rerunKeys.size)
    violations.push(
      `made ${jobConversations.length} model requests for ${messages.length} messages and ${rerunKeys.size} rerun requests`,
    );
  return violations;
}
