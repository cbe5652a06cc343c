import { expect, test } from "vitest";
import { TestProject } from "../test/project";

const SUBMODULE = `
  git init ../library; cd ../library; echo l > l; git add l; git commit -m One; cd ../project
  git submodule add ../library lib; git commit -m Library`;
const SPARSE = "git sparse-checkout init --cone; git sparse-checkout set d";
const FLAGS = ["--assume-unchanged", "--skip-worktree"];

test("with core.ignoreStat, an edit after the job's own commit is kept", async () => {
  const project = new TestProject("git config core.ignoreStat true");
  const job = await project.startWorktreeJob();
  job.runShell("echo x >> f; git add f; git commit -m Own; echo y >> f");

  expect((await job.readChanges()).patch).toContain("+x\n+y\n");
  await job.commit();

  expect(project.runShell("git show firefly/job:f")).toBe("f\nx\ny");
  expect(await project.clean()).toEqual([]);
});

test.each(FLAGS)("clean keeps an edit that %s hides, until it is committed", async (flag) => {
  const project = new TestProject();
  const job = await project.startWorktreeJob();
  job.runShell(`git update-index ${flag} f; echo x >> f`);

  expect(await project.clean()).toEqual(["it contains work that is not committed"]);
  await job.commit();

  expect(project.runShell("git show firefly/job:f")).toBe("f\nx");
});

test.each(FLAGS)(
  "an in-place diff includes edits hidden by %s, and changes none of the user's indexes",
  async (flag) => {
    const project = new TestProject(`${SUBMODULE}
    git update-index ${flag} f d/a e/b; git -C lib update-index ${flag} l; echo mine >> f; echo mine >> e/b`);
    const readIndexChecksums = () => project.runShell("cksum .git/index .git/modules/lib/index");
    const before = readIndexChecksums();
    const job = await project.startCheckoutJob();

    job.runShell("echo job >> f; rm d/a; echo job >> lib/l");

    expect(await job.readChanges()).toMatchObject({
      files: [{ path: "d/a" }, { path: "f", insertions: 1 }],
      uncaptured: ["lib"],
    });
    expect(readIndexChecksums()).toBe(before);
  },
);

test("a sparse checkout's diff has what was merged or written outside the cone", async () => {
  const project = new TestProject(`
    echo > e/gone; echo > e/same; echo > e/written; git add e; git commit -m More
    git checkout -b other; echo other > e/b; echo new > e/new; rm e/gone; git add e; git commit -m Other
    git checkout main; ${SPARSE}`);
  const job = await project.startCheckoutJob();

  job.runShell("git merge other; mkdir -p e; echo job > e/written");

  expect((await job.readChanges()).files).toEqual([
    { path: "e/b", insertions: 1, deletions: 1 },
    { path: "e/gone", insertions: 0, deletions: 1 },
    { path: "e/new", insertions: 1, deletions: 0 },
    { path: "e/written", insertions: 1, deletions: 1 },
  ]);
});

test.each([
  ["rm -r d; ln -s e d", "d\ne/b\nf"],
  ["mv d g; ln -s g d; echo x >> g/a", "d\ne/b\nf\ng/a"],
  ["rm -r d; ln -s nowhere d", "d\ne/b\nf"],
])("a directory can be replaced by a symlink: %s", async (script, files) => {
  const project = new TestProject();
  const job = await project.startWorktreeJob();
  job.runShell(script);

  const { tree } = await job.readChanges();
  await job.commit();

  expect(project.runShell("git ls-tree -r --name-only firefly/job")).toBe(files);
  expect(project.runShell("git rev-parse firefly/job^{tree}")).toBe(tree);
});

test.each([
  ["checked out", "git submodule update --init --remote"],
  ["only in the index", "git update-index --cacheinfo 160000,$(git -C ~/library rev-parse HEAD),lib"],
])(
  "a submodule's new commit is in the diff, though it is set to be ignored and is %s",
  async (_, updateScript) => {
    const project = new TestProject(`${SUBMODULE}
    git config -f .gitmodules submodule.lib.ignore all; git config -f .gitmodules submodule.lib.branch next
    git commit -am Ignore; git -C ../library checkout -b next; git -C ../library commit --allow-empty -m Two`);
    const job = await project.startWorktreeJob();

    job.runShell(updateScript);

    expect(await job.readChanges()).toMatchObject({
      files: [{ path: "lib" }],
      patch: expect.stringContaining("+Subproject commit"),
    });
  },
);
