import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { TestProject } from "../test/project";
import { cleanWorktrees } from "./clean";

const IGNORE_RULES = `
  printf '%s\\n' reports/ dist/ node_modules/ vendor/ .env '*.o' > .gitignore
  echo > config.json; git add .; git commit -m Rules`;
const INSTALL = "mkdir -p node_modules/a; echo > node_modules/a/index.js";
const WORK = "echo job > f";

async function runJob(setup, script, projectSetup = "") {
  const project = new TestProject(`${IGNORE_RULES}\n${projectSetup}`);
  const job = await project.startWorktreeJob();
  await job.runStep(setup);
  job.runShell(script);
  await job.commit();
  return { project, job };
}

test.each([
  ["an ignored report", "", "mkdir reports; echo > reports/audit.md", "reports/audit.md"],
  [
    "an ignored report beside committed work",
    "",
    `${WORK}; mkdir reports; echo > reports/a.md`,
    "reports/a.md",
  ],
  [
    "output in a directory of the setup",
    "mkdir reports; echo > reports/old",
    "echo > reports/new",
    ": reports/new",
  ],
  ["an edit of an ignored file of the setup", "echo 1 > .env", "echo 2 >> .env", ".env"],
  ["an edit of an untracked file of the setup", "echo 1 > settings", "echo 2 >> settings", "settings"],
  ["build output that is all that the job made", "", "mkdir dist; echo > dist/app.zip", "dist/app.zip"],
  ["a document in a build directory", "", `${WORK}; mkdir dist; echo > dist/paper.pdf`, "dist/paper.pdf"],
  ["an ignored repository", "git clone . vendor/lib", WORK, "vendor/lib/"],
  [
    "a commit on a detached HEAD",
    "",
    "git checkout --detach; git commit --allow-empty -m A; git checkout firefly/job",
    "is on no branch",
  ],
  [
    "a commit in a ref of the worktree",
    "",
    "git update-ref refs/worktree/a $(git commit-tree HEAD^{tree} -m A)",
    "is on no branch",
  ],
  ["a repository that replaces .git", "", "rm .git; git init", "work of its own: .git"],
  ["a repository in a tracked directory", "", "git -C d init", ": d/.git"],
  ["a repository in a cache directory", "", "git init node_modules/lib", ": node_modules/lib"],
  [
    "a document below an ignored directory",
    "",
    `${WORK}; mkdir -p reports/coverage; echo > reports/coverage/a.md`,
    "a.md",
  ],
  [
    "a source file that only the checkout ignores",
    "",
    "echo > .gitignore; mkdir dist; echo > dist/index.ts",
    "dist/index.ts",
  ],
  [
    "sources in a directory that is named like a build's",
    "",
    `${WORK}; mkdir d/dist; echo > d/dist/index.ts`,
    "d/dist/index.ts",
  ],
  [
    "an edit of a dependency of the setup",
    INSTALL,
    `${WORK}; echo fix >> node_modules/a/index.js`,
    ": node_modules/a/index.js",
  ],
  [
    "an edit of a dependency that the job installed",
    "",
    `${INSTALL}; touch -t 202001010000 node_modules/.package-lock.json; echo fix >> node_modules/a/index.js`,
    ": node_modules/a/index.js",
  ],
  [
    "an edit of a dependency of the setup, before an install by the job",
    INSTALL,
    `${WORK}; echo fix >> node_modules/a/index.js; echo > node_modules/.package-lock.json`,
    ": node_modules/a/index.js",
  ],
  [
    "an edit of the setup's local configuration",
    "echo secret >> config.json",
    "echo 2 >> config.json",
    ": config.json",
  ],
  ["a lock", "", "git worktree lock .", "is locked"],
])("clean keeps a worktree that has %s", async (_, setup, script, reason) => {
  const { project, job } = await runJob(setup, script);

  expect(await project.clean()).toEqual([expect.stringContaining(reason)]);
  expect(existsSync(job.worktree.path)).toBe(true);
});

test.each([
  ["sed /output/d", "cat", ["a git filter left part of a.nb out of its commit"]],
  ["tr a-z A-Z", "tr A-Z a-z", []],
])("with the clean filter %s and the smudge filter %s, clean keeps %j", async (clean, smudge, reasons) => {
  const filter = `echo '*.nb filter=own' > .git/info/attributes
    git config filter.own.clean '${clean}'; git config filter.own.smudge '${smudge}'`;
  const { project } = await runJob("", "printf 'code\\noutput\\n' > a.nb", filter);

  expect(await project.clean()).toEqual(reasons);
});

test("clean keeps a worktree that has an ignored file in an otherwise intact submodule", async () => {
  const submodule = `git clone . ../library; git submodule add ../library lib; git commit -m Library`;
  const { project } = await runJob("git submodule update --init", "echo > lib/.env", submodule);

  expect(await project.clean()).toEqual([expect.stringContaining("lib/.env")]);
});

test.each([
  ["build output beside committed work", "", `${WORK}; mkdir dist; echo > dist/app.js; echo > main.o`],
  ["a package's build output", "", "echo > d/package.json; mkdir d/dist; echo > d/dist/index.js"],
  ["dependencies", "", "mkdir -p node_modules/a; echo > node_modules/a/index.js"],
  ["caches among its setup's dependencies", INSTALL, "mkdir node_modules/.vite; echo > node_modules/.vite/a"],
  [
    "dependencies that the job added",
    INSTALL,
    "cp -r node_modules/a node_modules/b; echo > node_modules/.package-lock.json",
  ],
  ["the setup's local configuration", "echo secret >> config.json", WORK],
  ["local configuration that the job reverted", "echo secret >> config.json", "git checkout config.json"],
  [
    "local configuration that the job stashed and restored",
    "echo secret >> config.json",
    "git stash; git stash pop",
  ],
  ["the files of its setup", "echo > .env; echo > settings; mkdir reports; echo > reports/a", "true"],
  ["a copy of a file in the checkout", "", "echo secret > ~/project/.env; cp ~/project/.env ."],
  ["a read-only directory", "mkdir -p vendor/a; echo > vendor/a/b; chmod 500 vendor/a", "true"],
  ["an amended commit", "", `${WORK}; git commit -am A; git commit --amend -m B`],
])("clean removes a worktree that has only %s", async (_, setup, script) => {
  const { project } = await runJob(setup, script);

  expect(await project.clean()).toEqual([]);
  expect(project.runShell(`ls -A ~/workspace/worktrees; git worktree list | wc -l`)).toBe(
    "job.commits\njob.tip\n1",
  );
});

test("clean finishes an interrupted removal, and a dry run does not", async () => {
  const { project, job } = await runJob("", WORK);
  const { path } = job.worktree;
  project.runShell(`mv ${path} ${path}.trash; rm ${path}.trash/f`);

  await cleanWorktrees(project.workspaces.worktreesDirectory, {
    dryRun: true,
    describeUse: async () => undefined,
  });
  expect(existsSync(`${path}.trash`)).toBe(true);
  await project.clean();

  expect(project.runShell("ls ~/workspace/worktrees; git show firefly/job:f")).toBe(
    "job.commits\njob.tip\njob",
  );
});
