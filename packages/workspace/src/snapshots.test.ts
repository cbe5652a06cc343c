import { expect, test } from "vitest";
import { TestProject } from "../test/project";

test("later diffs are complete after a crash between compacting a snapshot and storing the attempt's end", async () => {
  const project = new TestProject("echo mine > notes.txt; echo mine > draft.txt");
  const job = await project.startCheckoutJob();
  job.runShell("echo one > new");
  await job.readChanges({ isFinal: true });

  project.runShell("echo later >> notes.txt");
  expect((await job.readChanges()).files).toMatchObject([{ path: "new" }]);
  await job.resumeAfterCrash();
  job.runShell("echo job >> draft.txt");

  const { files, patch } = await job.readChanges();
  expect(files).toMatchObject([{ path: "draft.txt" }, { path: "new" }]);
  expect(patch).toContain(" mine\n+job\n");
});
