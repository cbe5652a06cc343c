import { type ChildProcess, type ExecFileException, execFile } from "node:child_process";
import { addAbortListener } from "node:events";
import { devNull } from "node:os";
import { delimiter, isAbsolute } from "node:path";
import { MARKER_VARIABLE, summarize } from "@firefly/api";
import { buildBaseEnvironment, createProcessIdentity, ProcessTree, processTable } from "@firefly/system";

export const MIN_GIT_VERSION = "2.25.0";

const TIMEOUT_MS = 10 * 60 * 1000;
/** Git's exit code for an unknown option. */
const USAGE_EXIT_CODE = 129;

const SETTINGS = [
  // A job may have written the hooks, and Firefly's own git runs outside every sandbox.
  `core.hooksPath=${devNull}`,
  // From git 2.55, these settings also disable the hooks defined in the config. They cover the events that Firefly's
  // commands trigger.
  "hook.post-index-change.enabled=false",
  "hook.reference-transaction.enabled=false",
  // Not "false", which git before 2.36 runs as a program.
  "core.fsmonitor=",
  // If this were enabled, git would not detect edits of files that it has checked out.
  "core.ignoreStat=false",
  "core.splitIndex=false",
  "core.safecrlf=false",
  "gc.auto=0",
  "i18n.commitEncoding=UTF-8",
  // If this were enabled, a new worktree of a repository with submodules could not be checked out.
  "submodule.recurse=false",
];

/** These variables locate the user's git config, which specifies the files that must never be committed. */
const CONFIG_VARIABLES = ["GIT_CONFIG_GLOBAL", "GIT_CONFIG_SYSTEM", "GIT_CONFIG_NOSYSTEM"];

/** A partial clone and Git LFS fetch files as they are checked out. */
const SSH_VARIABLES = ["SSH_AUTH_SOCK", "GIT_SSH", "GIT_SSH_COMMAND", "GIT_SSH_VARIANT"];

class GitError extends Error {}

/** The environment, abort signal and process marker with which git runs. */
export interface GitContext {
  /** The source of PATH and of the other variables that git inherits. The default is the service's environment. */
  environment?: NodeJS.ProcessEnv;
  /** An abort terminates git and its descendants, and rejects the call once they have exited. */
  signal?: AbortSignal;
  /** The attempt's process marker, by which crash recovery finds git and its descendants. */
  marker?: string;
}

interface GitTarget {
  directory: string;
  context?: GitContext;
  env?: Record<string, string>;
  /** Config overrides, each as `key=value`. */
  settings?: readonly string[];
}

export interface GitCallOptions {
  input?: Uint8Array | string;
  /** If the output exceeds this size, the call throws `OutputTooLargeError`. */
  maxBytes?: number;
  /** A nonzero exit code that is not a failure, such as 1 for "no match". */
  acceptedExitCode?: number;
}

export class OutputTooLargeError extends GitError {}

function toGitError(
  { code, message }: ExecFileException,
  stderr: string,
  directory: string,
  command = "",
): GitError {
  if (code === "ERR_CHILD_PROCESS_STDIO_MAXBUFFER")
    return new OutputTooLargeError("git's output exceeded the maximum size");
  if (code === USAGE_EXIT_CODE)
    return new GitError(
      `git does not support this usage of "${command}". Firefly needs git ${MIN_GIT_VERSION} or later`,
    );
  const detail =
    code === "ENOENT" ? "git is not installed, or the directory no longer exists" : stderr || message;
  return new GitError(`git failed in ${directory}: ${summarize(detail)}`);
}

/** Returns the PATH of `environment`, then the service's, since a request's `path` need only lead to its CLI. */
function getSearchPath(environment: NodeJS.ProcessEnv): string {
  const directories = [environment, process.env].flatMap(({ PATH = "" }) => PATH.split(delimiter));
  // A relative entry would let the repository supply git, or a filter.
  return [...new Set(directories.filter(isAbsolute))].join(delimiter);
}

/** Terminates `git` and the filters and transports that it started, which a signal to git alone would leave running. */
async function terminateProcessTree(git: ChildProcess): Promise<void> {
  const { pid } = git;
  if (pid === undefined || git.exitCode !== null) return;
  try {
    const startTime = await processTable.getStartTime(pid);
    await new ProcessTree({ ...createProcessIdentity(), pid, startTime }, false).end();
  } catch {
    // The process table is unreadable, so only git itself can be killed.
    git.kill("SIGKILL");
  }
}

/** Runs git once. It inherits only the variables of `context.environment` that it needs. */
export async function runGit(
  { directory, context = {}, env, settings = [] }: GitTarget,
  args: readonly string[],
  { input = "", maxBytes = 2 ** 30, acceptedExitCode }: GitCallOptions = {},
): Promise<Buffer> {
  const { environment = process.env, signal, marker } = context;
  signal?.throwIfAborted();
  const gitArgs = [...[...SETTINGS, ...settings].flatMap((setting) => ["-c", setting]), ...args];
  const options = {
    cwd: directory,
    env: {
      ...buildBaseEnvironment([...CONFIG_VARIABLES, ...SSH_VARIABLES], environment),
      PATH: getSearchPath(environment),
      [MARKER_VARIABLE]: marker,
      LC_ALL: "C",
      GIT_OPTIONAL_LOCKS: "0",
      GIT_LITERAL_PATHSPECS: "1",
      GIT_TERMINAL_PROMPT: "0",
      // Otherwise ssh would ask on the terminal of a service in the foreground.
      SSH_ASKPASS_REQUIRE: "force",
      SSH_ASKPASS: "false",
      ...env,
    },
    encoding: "buffer",
    maxBuffer: maxBytes,
    timeout: TIMEOUT_MS,
    windowsHide: true,
  } as const;
  const { promise, resolve, reject } = Promise.withResolvers<Buffer>();
  const git = execFile("git", gitArgs, options, (error, stdout, stderr) =>
    error && error.code !== acceptedExitCode
      ? reject(toGitError(error, stderr.toString(), directory, args[0]))
      : resolve(stdout),
  );
  // Ignores write errors: a git that fails stops reading stdin, and reports its own error.
  git.stdin?.on("error", () => {}).end(input);
  let termination: Promise<void> | undefined;
  using _listener = signal && addAbortListener(signal, () => (termination = terminateProcessTree(git)));
  return await promise.finally(() => termination);
}
