import { expect, test } from "vitest";
import { TestProject } from "../test/project";

const LATIN_1 = "printf 'caf\\351\\n'";

test.each([
  ["a diff driver", "echo '*.java diff=java' > .gitattributes", `${LATIN_1} > A.java`],
  ["the diff attribute", "echo '* diff' > .git/info/attributes", `${LATIN_1} > A.java`],
  ["a link", "", `ln -s "$(${LATIN_1})" link`],
])("the patch of non-UTF-8 text applies, with %s", async (_, setup, script) => {
  const project = new TestProject(`${setup}\ngit add .; git commit --allow-empty -m Attributes`);
  const job = await project.startWorktreeJob();
  job.runShell(`${script}; echo readable >> f`);
  await job.commit();

  const { patch, tree } = await job.readChanges();
  await project.clean();

  expect(patch).toContain("+readable\n");
  expect((await project.workspaces.computeBranchChanges(job.worktree)).patch).toBe(patch);
  expect(project.runShell("git apply --index; git write-tree", project.directory, patch)).toBe(tree);
});

test("a patch applies when git detects a rename only in the text diff", async () => {
  const project = new TestProject("seq 100 > old; git add old; git commit -m Old");
  const job = await project.startWorktreeJob();
  job.runShell(`rm old; (seq 100 | awk '{ printf "%s\\r\\n", $0 }'; ${LATIN_1}) > new`);

  const { patch, tree } = await job.readChanges();

  expect(project.runShell("git apply --index; git write-tree", project.directory, patch)).toBe(tree);
});
