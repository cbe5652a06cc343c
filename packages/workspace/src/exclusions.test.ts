import { expect, test } from "vitest";
import { TestProject } from "../test/project";
import { beginWork } from "./commit";

/** Every change in every commit of the job's branch, such as "A new". */
const listChanges = (project) =>
  project
    .runShell("git log --format= --name-status main..firefly/job | sed '/^$/d; s/\t/ /' | sort")
    .split("\n");

test.each([
  ["stages", "git add --all"],
  ["commits", "git add --all; git commit -m One"],
  ["commits and tags", "git add --all; git commit -m One; git tag v1; git branch backup"],
  ["moves", "mv .env moved"],
  ["commits on another branch", "git checkout -b own; git add --all; git commit -m One"],
  ["commits and deletes again", "git add --all; git commit -m One; git rm .env; git commit -m Two"],
])("a job that %s the files of its setup keeps them out of the branch's history", async (_, script) => {
  const project = new TestProject("echo 'local.*' > .gitignore");
  const job = await project.startWorktreeJob();
  await job.runStep("echo secret > .env");
  job.runShell(`echo > new; echo > local.json; ${script}`);
  await job.runStep("true");

  await job.commit();

  expect(listChanges(project)).toEqual(["A new"]);
  expect((await job.readChanges()).files).toMatchObject([{ path: "new" }]);
});

test("a rewritten commit keeps its author, time and message", async () => {
  const project = new TestProject();
  const job = await project.startWorktreeJob();
  await job.runStep("echo secret > .env");
  job.runShell(`echo > one; git add one; git commit -m One
    echo > two; git add .; git commit -m Twó --author='A <a@example.test>' --date=2020-01-02T03:04:05Z`);
  const readLog = () =>
    project.runShell("git log --format='%an %ad %cd %B' firefly/job; git rev-parse firefly/job^");
  const expected = readLog();

  await job.commit();

  expect(readLog()).toBe(expected);
  expect(job.runShell("git status --porcelain")).toBe("?? .env");
  expect(await project.clean()).toEqual([]);
});

test("a setup's file that the user commits between attempts stays on the branch, and later edits are committed", async () => {
  const project = new TestProject();
  const job = await project.startWorktreeJob();
  await job.runStep("echo one > lockfile");
  await job.commit();
  job.runShell("git add lockfile; git commit -m 'By hand'");

  await beginWork(job.worktree);
  job.runShell("echo two > lockfile");
  await job.commit();

  expect(project.runShell("git show firefly/job:lockfile")).toBe("two");
});

test.each(["true", "git add --all", "git add --all; git commit -m Own"])(
  "a symlink with which a setup replaces a tracked directory causes no deletions, after %s",
  async (script) => {
    const project = new TestProject();
    const job = await project.startWorktreeJob();
    await job.runStep("rm -r d; ln -s ~/project/d d");
    job.runShell(`echo > new; ${script}`);

    await job.commit();

    expect(listChanges(project)).toEqual(["A new"]);
    expect((await job.readChanges()).files).toMatchObject([{ path: "new" }]);
    expect(await project.clean()).toEqual([]);
    expect(project.runShell("cat d/a")).toBe("a");
  },
);

test.each([
  ["reformats", "echo > new", "echo formatted > new.tmp; mv new.tmp new"],
  ["unstages", "echo > new; git add new", "git reset"],
  ["stashes", "echo > new", "git stash --include-untracked; git stash pop"],
  ["stages a test report beside", "echo > new", "echo > coverage.out; git add --all"],
  ["renames", "echo > draft", "mv draft new"],
  ["overwrites a test report beside", "echo > new; echo > coverage.out", "echo again > coverage.out"],
])("a check that %s the job's file leaves that file on the branch", async (_, script, check) => {
  const project = new TestProject();
  const job = await project.startWorktreeJob();
  job.runShell(script);
  await job.runStep(check);

  await job.commit();

  expect(listChanges(project)).toEqual(["A new"]);
});

test("a setup's file that was moved stays off the branch when a later attempt edits it", async () => {
  const project = new TestProject();
  const job = await project.startWorktreeJob();
  await job.runStep("echo secret > d/secrets.json");
  job.runShell("mv d web");
  await job.commit();

  await beginWork(job.worktree);
  job.runShell("echo more >> web/secrets.json");
  await job.commit();

  expect(project.runShell("git ls-tree -r --name-only firefly/job")).toBe("e/b\nf\nweb/a");
});

test("a check that reformats a fixture which is named like a test report leaves it on the branch", async () => {
  const project = new TestProject();
  const job = await project.startWorktreeJob();
  job.runShell("mkdir fixtures; echo > fixtures/junit.xml; echo > junit-sample.xml");
  await job.runStep("echo formatted | tee fixtures/junit.xml junit-sample.xml");

  await job.commit();

  expect(listChanges(project)).toEqual(["A fixtures/junit.xml", "A junit-sample.xml"]);
});

test("a setup's copy of a local edit that the checkout hides with skip-worktree stays off the branch", async () => {
  const project = new TestProject("git update-index --skip-worktree f; echo secret > f; echo mine > d/a");
  const job = await project.startWorktreeJob();
  await job.runStep("cp ~/project/f .; cp ~/project/d/a d");

  await job.commit();

  expect(listChanges(project)).toEqual(["M d/a"]);
  expect((await job.readChanges()).files).toMatchObject([{ path: "d/a" }]);
  expect(await project.clean()).toEqual([]);
});

const LOCAL_CONFIG = `
  mkdir config; echo f > .gitignore; touch .env config/database.yml package-lock.json; git add .; git commit -m Config
  git update-index --skip-worktree e/b`;
const WRITE_SECRETS =
  "echo secret | tee -a .env config/database.yml f e/b d/a; git update-index --skip-worktree d/a";

test.each(["true", "git add --all", "git commit -am Own", "echo more >> .env; git commit -am Own"])(
  "a setup's edits of tracked local configuration stay off the branch in every attempt, after %s",
  async (script) => {
    const project = new TestProject(LOCAL_CONFIG);
    const job = await project.startWorktreeJob();
    await job.runStep(`${WRITE_SECRETS}; echo updated > package-lock.json`);
    job.runShell(script);
    await job.runStep("true");
    await job.commit();
    await beginWork(job.worktree);
    await job.commit();

    expect(listChanges(project)).toEqual(["M package-lock.json"]);
    expect((await job.readChanges()).files).toMatchObject([{ path: "package-lock.json" }]);
  },
);

test.each([
  ["the step stages", "true", "echo new > .env; git add .env"],
  ["the job makes and a step reformats", "echo draft > .env", "echo new > .env"],
  ["the job commits and a step reformats", "echo draft > .env; git commit -am Own", "echo new > .env"],
])("an edit of local configuration that %s is committed", async (_, script, step) => {
  const project = new TestProject(LOCAL_CONFIG);
  const job = await project.startWorktreeJob();
  job.runShell(script);
  await job.runStep(step);

  await job.commit();

  expect(project.runShell("git show firefly/job:.env")).toBe("new");
});

test("a setup's edit of local configuration that the user commits stays on the branch, and later edits are committed", async () => {
  const project = new TestProject(LOCAL_CONFIG);
  const job = await project.startWorktreeJob();
  await job.runStep("echo one > .env");
  await job.commit();
  job.runShell("git commit -am 'By hand'");

  await beginWork(job.worktree);
  job.runShell("echo two > .env");
  await job.commit();

  expect(project.runShell("git show firefly/job:.env")).toBe("two");
});

test("a setup's edits stay off the branch in local configuration that an earlier attempt edited or created", async () => {
  const project = new TestProject(LOCAL_CONFIG);
  const job = await project.startWorktreeJob();
  job.runShell("echo job | tee config/database.yml config/new.yml");
  await job.commit();

  await beginWork(job.worktree);
  await job.runStep("echo secret | tee -a config/database.yml config/new.yml");
  await job.commit();
  await beginWork(job.worktree);
  await job.commit();

  expect(project.runShell("git show firefly/job:config/database.yml firefly/job:config/new.yml")).toBe(
    "job\njob",
  );
});

test.each(["mv", "git mv"])(
  "a setup's edit of local configuration stays off the branch in the attempt after %s",
  async (command) => {
    const project = new TestProject(LOCAL_CONFIG);
    const job = await project.startWorktreeJob();
    await job.runStep("echo secret > config/database.yml");
    job.runShell(`${command} config/database.yml config/db.yml`);
    await job.commit();

    await beginWork(job.worktree);
    await job.commit();

    expect(project.runShell("git log --patch firefly/job")).not.toContain("secret");
  },
);

test("clean removes a worktree once the user has committed the job's edit of a setup's local configuration", async () => {
  const project = new TestProject(LOCAL_CONFIG);
  const job = await project.startWorktreeJob();
  await job.runStep("echo setup > .env");
  job.runShell("echo job > .env");
  await job.commit();

  job.runShell("git commit -am 'By hand'");

  expect(await project.clean()).toEqual([]);
});

test("a submodule's commit that only the worktree has is not recorded on the branch", async () => {
  const project = new TestProject(
    "git clone . ../library; git submodule add ../library lib; git commit -m Library",
  );
  const job = await project.startWorktreeJob();
  await job.runStep("git submodule update --init");
  job.runShell("echo > new; cd lib; echo fix >> f; git commit -am Fix");

  await job.commit();

  expect(listChanges(project)).toEqual(["A new"]);
  expect(await job.readChanges()).toMatchObject({ files: [{ path: "new" }], uncaptured: ["lib"] });
});

test("a merge that a setup starts commits its new files, even one that the checkout's ignore rules match", async () => {
  const project = new TestProject(`
    git checkout -b other; echo > theirs; echo > kept.tmp; git add .; git commit -m Theirs
    git checkout main; git commit --allow-empty -m Ours; echo '*.tmp' > .gitignore`);
  const job = await project.startWorktreeJob();
  await job.runStep("git merge --no-commit other");

  await job.commit();

  expect(project.runShell("git diff --name-only main firefly/job")).toBe("kept.tmp\ntheirs");
});

test("the checkout's ignore rules apply to any file name, below a symlink and in an ignored directory", async () => {
  const project = new TestProject(
    `printf '*.tmp\\nlinked\\ndata/\\n' > .gitignore; ln -s d linked; mkdir data`,
  );
  const job = await project.startWorktreeJob();
  job.runShell(`mkdir linked; ln -s d data; touch linked/a ':(top)a.tmp' "$(printf 'caf\\351').tmp" ':new'`);

  await job.commit();

  expect(listChanges(project)).toEqual(["A :new"]);
});
