import { execFileSync } from "node:child_process";
import { chmodSync, existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { isGitBefore } from "../test/project";
import { inspectCheckout } from "./checkout";
import { cleanWorktrees } from "./clean";
import { commitWork } from "./commit";
import { Workspaces } from "./workspaces";
import { ensureWorktree } from "./worktrees";

/** Returns realistic user settings, each of which changes the behavior or output of some git command. */
const buildGitConfig = (root) => `
[color]
  ui = always
[commit]
  gpgSign = true
[core]
  abbrev = 5
  autocrlf = input
  excludesFile = ${root}/ignore
  ignoreStat = true
  quotePath = false
  safecrlf = true
[diff]
  external = false
  mnemonicPrefix = true
  noprefix = true
  relative = true
  renames = false
  suppressBlankEmpty = true
[feature]
  manyFiles = true
[hook "mine"]
  command = touch ${root}/hooked
  event = post-index-change
  event = reference-transaction
[i18n]
  commitEncoding = ISO-8859-1
[status]
  branch = true
  showUntrackedFiles = no
[submodule]
  recurse = true
  active = .
`;

function writeFiles(directory, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(directory, name)), { recursive: true });
    writeFileSync(join(directory, name), text);
  }
}

/**
 * Creates a repository with a submodule. The user settings apply only to Firefly's git, and not to the returned
 * `runGit`.
 */
function createProject(...initOptions) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "firefly-git-")));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const [directory, library] = [join(root, "project"), join(root, "library")];
  const settings = ["user.name=User", "user.email=user@example.test", "protocol.file.allow=always"];
  const runGit = (cwd, args, input = "") =>
    execFileSync("git", [...settings.flatMap((setting) => ["-c", setting]), ...args], {
      cwd,
      input,
      env: { PATH: process.env.PATH },
      stdio: "pipe",
    }).toString();

  for (const repository of [library, directory]) {
    writeFiles(repository, { "app/a": "one\n\ntwo\n", "docs/b": "b\n" });
    runGit(repository, ["init", ...initOptions]);
    if (repository === directory) runGit(directory, ["submodule", "add", library, "lib"]);
    runGit(repository, ["add", "."]);
    runGit(repository, ["commit", "--message=First"]);
  }

  writeFiles(root, { ".gitconfig": buildGitConfig(root), ignore: "secret\n" });
  vi.stubEnv("HOME", root);
  vi.stubEnv("GIT_DIR", join(library, ".git"));
  onTestFinished(() => void vi.unstubAllEnvs());
  return { root, directory, runGit, workspaces: new Workspaces(join(root, "workspace")) };
}

const FORMATS = isGitBefore("2.29.0") ? [[[]]] : [[[]], [["--object-format=sha256"]]];

const EDITS = { "app/a": "one\n\nthree\n", "app/é": "new\n", secret: "ignored\n" };

test.each(FORMATS)("creates, diffs, commits and cleans a worktree, after git init %j", async (options) => {
  const { root, directory, runGit, workspaces } = createProject(...options);
  writeFiles(directory, { untracked: "" });
  const { head, uncommitted } = await inspectCheckout(directory);
  const path = join(workspaces.directory, "worktrees/job");
  const worktree = { repository: directory, path, branch: "firefly/job", base: head };
  await ensureWorktree(worktree);
  const snapshots = await workspaces.openSnapshots({ jobId: "job", cwd: path, worktree });
  const start = await snapshots.createBaseline(undefined);

  writeFiles(path, EDITS);
  const commit = await commitWork(worktree, "Café");
  const { patch } = await snapshots.computeChangesSince(start);

  expect(uncommitted).toBe(1);
  expect(runGit(directory, ["show", "-z", "--name-only", "--format=%s", commit])).toBe(
    "Café\0\napp/a\0app/é\0",
  );
  runGit(directory, ["apply", "--check"], patch);
  rmSync(join(path, "secret"));
  expect(
    await cleanWorktrees(workspaces.worktreesDirectory, { describeUse: async () => undefined }),
  ).toMatchObject({ kept: [], removed: [{ path }] });
  expect(existsSync(join(root, "hooked"))).toBe(false);
});

test.each(FORMATS)("computes an in-place diff, after git init %j", async (options) => {
  const { directory, workspaces } = createProject(...options);
  writeFiles(directory, { "app/a": "mine\n" });
  const snapshots = await workspaces.openSnapshots({ jobId: "job", cwd: directory });
  const start = await snapshots.createBaseline(undefined);
  writeFiles(directory, EDITS);
  expect(await snapshots.computeChangesSince(start)).toMatchObject({
    files: [{ path: "app/a" }, { path: "app/é" }],
  });

  writeFiles(directory, { "lib/app/a": "changed\n" });
  expect((await snapshots.computeChangesSince(start)).uncaptured).toEqual(["lib"]);
});

test("files outside a sparse checkout's cone are not deleted, and a new file outside the cone is committed", async () => {
  const { directory, runGit, workspaces } = createProject();
  runGit(directory, ["sparse-checkout", "init", "--cone"]);
  runGit(directory, ["sparse-checkout", "set", "app"]);
  const { head } = await inspectCheckout(directory);
  const path = join(workspaces.directory, "worktrees/job");
  const worktree = { repository: directory, path, branch: "firefly/job", base: head };
  await ensureWorktree(worktree);

  writeFiles(path, { "docs/c": "c\n" });
  await commitWork(worktree, "More");

  expect((await workspaces.computeBranchChanges(worktree)).files).toMatchObject([{ path: "docs/c" }]);
});

test.skipIf(isGitBefore("2.32.0"))("uses the config file that GIT_CONFIG_GLOBAL specifies", async () => {
  const { root, directory } = createProject();
  writeFiles(directory, { secret: "" });
  vi.stubEnv("HOME", directory);
  vi.stubEnv("GIT_CONFIG_GLOBAL", join(root, ".gitconfig"));

  expect((await inspectCheckout(directory)).uncommitted).toBe(0);
});

test("reports the minimum version when git is too old", async () => {
  const { root, directory } = createProject();
  writeFiles(root, { "bin/git": "#!/bin/sh\nexit 129" });
  chmodSync(join(root, "bin/git"), 0o755);
  vi.stubEnv("PATH", join(root, "bin"));

  await expect(inspectCheckout(directory)).rejects.toThrow(/Firefly needs git [\d.]+ or later/);
});
