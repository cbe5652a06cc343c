import type { Job, JobRequest, ProfileStatus } from "@firefly/api";
import { CHANNEL, type FireflyClient, getErrorMessage, isRefusal, Refusal } from "@firefly/api/client";
import { captureEnvironment } from "@firefly/api/node";
import type { Command } from "commander";
import type { Session } from "../session";
import { formatWorktreeNote } from "../terminal/job-views";
import { isDevice, resolveJobCwd } from "./options";
import { readFileText, readPrompt } from "./prompt";
import { resolveTimeAfter } from "./times";

/** A flag that has the name of a request field is forwarded to the request, unless it is listed here. */
interface JobFlags extends Partial<JobRequest> {
  file?: string;
  cwd?: string;
  scratch?: boolean;
  worktree?: boolean;
  inPlace?: boolean;
  schema?: string;
  at?: string;
  until?: string;
  key?: string;
}

const SEPARATE_WORKSPACE_NOTE =
  "The worktree does not include the work of the job's dependency. To include it, omit --worktree and --cwd.";

/** The request fields whose flag has a different name. */
const FLAG_NAME_BY_FIELD: Record<string, string | undefined> = { runAt: "at", outputSchema: "schema" };

/** Rethrows `error` with the request field that the service rejected replaced by the CLI flag that the user typed. */
function rethrowWithFlagName(error: unknown, command: Command): never {
  if (!isRefusal(error) || !error.field || !error.message.startsWith(`${error.field}:`)) throw error;
  const flagName = FLAG_NAME_BY_FIELD[error.field] ?? error.field;
  const flag = command.options.find((option) => option.attributeName() === flagName);
  // `worktree` can be rejected by default, without its boolean flag.
  if (!flag || (flag.isBoolean() && !command.getOptionValue(flagName))) throw error;
  throw error.withMessage(flag.long + error.message.slice(error.field.length));
}

async function readSchema(file: string): Promise<JobRequest["outputSchema"]> {
  const text = await readFileText(file);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Refusal("INVALID_REQUEST", `${file} is not valid JSON: ${getErrorMessage(error)}`);
  }
}

export interface SubmitResult {
  client: FireflyClient;
  job: Job;
  profile: ProfileStatus | undefined;
  /** Notices about behavior of the job that the user may not expect. */
  notes: string[];
}

/** `defaultWorktree` applies when neither `--worktree` nor `--in-place` is given. */
export async function submitJob(
  session: Session,
  command: Command,
  defaultWorktree: JobRequest["worktree"],
): Promise<SubmitResult> {
  const { file, cwd, scratch, worktree, inPlace, schema, at, until, key, ...forwardedFlags } =
    command.opts<JobFlags>();
  if (forwardedFlags.checkRetries && !forwardedFlags.check && !schema)
    command.error("error: --check-retries requires --check or --schema");
  // A chat runs jobs only in its own directory.
  const canInherit = forwardedFlags.after && forwardedFlags.on !== CHANNEL;
  if (scratch && canInherit)
    command.error("error: with --after the job continues in its dependency's workspace, so omit --scratch");
  const shouldOmitCwd =
    scratch || (isDevice(forwardedFlags.on) && !cwd) || (canInherit && !cwd && !worktree && !inPlace);
  const runAt = at && resolveTimeAfter(at, new Date());
  const request: JobRequest = {
    ...forwardedFlags,
    prompt: await readPrompt(command, command.processedArgs[0], file),
    cwd: shouldOmitCwd ? undefined : resolveJobCwd(forwardedFlags.on, cwd ?? "."),
    worktree: inPlace ? false : (worktree ?? defaultWorktree),
    outputSchema: schema === undefined ? undefined : await readSchema(schema),
    runAt,
    until: until && resolveTimeAfter(until, runAt ? new Date(runAt) : new Date()),
    ...captureEnvironment(),
  };

  const client = await session.getClient("work");
  const { configError, profiles } = await client.status();
  if (configError) session.output.printNote(`The latest edit of the config is not in use. ${configError}`);
  const job = await client
    .submit(request, { idempotencyKey: key })
    .catch((error) => rethrowWithFlagName(error, command));
  const notes =
    job.worktree && !shouldOmitCwd
      ? [formatWorktreeNote(job.worktree, "commit first, or use --in-place")]
      : [];
  if (notes.length > 0 && job.after.length > 0) notes.push(SEPARATE_WORKSPACE_NOTE);
  return {
    client,
    job,
    notes,
    profile: profiles.find(({ name }) => name === job.profile && job.on === null),
  };
}
