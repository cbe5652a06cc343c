import { existsSync, renameSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Repository } from "../../harness";
import { startProject } from "../../harness/project";

const GIT = "git -c user.name=M -c user.email=m@example.test -c protocol.file.allow=always";

test("clean keeps work in a submodule, and runs nothing from the submodule's config", async () => {
  const { firefly, repository, work } = await startProject();
  const library = new Repository(firefly, { a: "a\n", ".gitattributes": "a filter=own\n" }, "library");
  repository.git(["-c", "protocol.file.allow=always", "submodule", "add", library.path, "lib"]);
  repository.commit({});
  const markerPath = join(firefly.sandbox.root, "ran");
  const init = `${GIT} submodule update -q --init; cd lib`;
  const commit = `${init}; git checkout -qb own; echo b > a; ${GIT} commit -qam Own`;
  const configCommands = ["filter.own.clean", "core.fsmonitor"].map(
    (key) => `git config ${key} 'touch ${markerPath}; cat'`,
  );
  const scripts = {
    untouched: "true",
    intact: `${init}; ${configCommands.join("; ")}; touch -t 200001010000 a`,
    edited: `${init}; echo b > a`,
    committed: commit,
    aside: `${commit}; git checkout -q HEAD^`,
    emptied: `${commit}; git checkout -q HEAD^; cd ..; git submodule deinit -f lib`,
    uninitialised: "echo > lib/new",
  };
  const jobs = await Promise.all(Object.entries(scripts).map(([name, text]) => work(text, { name })));

  await firefly.client.clean();

  expect(jobs.filter(({ state }) => state !== "succeeded")).toEqual([]);
  expect(jobs.filter(({ cwd }) => !existsSync(cwd)).map(({ name }) => name)).toEqual(["untouched", "intact"]);
  expect(existsSync(markerPath)).toBe(false);
});

test("a follow-up has the job's work after its branch or worktree is merged, renamed or removed", async () => {
  const { firefly, repository, work, followUp } = await startProject();
  const names = ["merged", "renamed", "deleted", "removed", "renamed-first", "deleted-first"];
  const jobs = await Promise.all(names.map((name) => work("echo one > a", { name })));
  const runGit = (line) => repository.git(line.split(" "));
  runGit("merge firefly/merged");
  runGit(`worktree remove ${jobs[3].cwd}`);
  runGit("branch -D firefly/removed");
  for (const suffix of ["", "-first"]) {
    runGit(`branch -m firefly/renamed${suffix} feature${suffix}`);
    runGit(`update-ref -d refs/heads/firefly/deleted${suffix}`);
  }
  const runFollowUp = async (job) => (await followUp(job, "cat a; echo two > a")).result;

  const resultsBeforeClean = await Promise.all(jobs.slice(4).map(runFollowUp));
  expect((await firefly.client.clean()).kept).toEqual([]);
  runGit("branch -d firefly/merged");
  const resultsAfterClean = await Promise.all(jobs.slice(0, 4).map(runFollowUp));

  expect([...resultsBeforeClean, ...resultsAfterClean]).toEqual(names.map(() => "one\n"));
  expect(names.map((name) => runGit(`show firefly/${name}:a`))).toEqual(names.map(() => "two"));
  expect(runGit("show feature-first:a")).toBe("one");
});

test("a job outlives the linked worktree that it was submitted from", async () => {
  const { firefly, repository, work, followUp } = await startProject();
  const linked = join(firefly.sandbox.root, "linked");
  repository.git(["worktree", "add", linked]);
  const job = await work("echo one > a", { cwd: linked, name: "fix" });

  repository.git(["worktree", "remove", linked]);

  expect((await firefly.client.clean()).kept).toEqual([]);
  expect((await followUp(job, "cat a")).result).toBe("one\n");
});

test("a branch that someone created after the submission is not modified", async () => {
  const { firefly, repository } = await startProject();
  const { client } = firefly;
  await client.dispatch("pause");
  await client.submit({ prompt: "echo > a", name: "fix", cwd: repository.path, worktree: true });
  repository.git(["branch", "firefly/fix"]);

  await client.dispatch("resume");

  expect((await firefly.waitUntilSettled("fix")).error.code).toBe("workspace_failed");
  repository.git(["branch", "-m", "firefly/fix", "mine"]);
  await client.control("fix", "resume");
  expect((await firefly.waitUntilSettled("fix")).state).toBe("succeeded");
  expect(repository.git(["diff", "main", "mine"])).toBe("");
});

test("a job that inherits a cleaned worktree runs the earlier setups, until they pass", async () => {
  const { firefly, repository, work } = await startProject({ ".gitignore": "ready\n" });
  const first = await work("true", { setup: `test ! -f ${repository.path}/broken && echo one >> ready` });
  const second = await work("cat ready; exit", { after: first.id, setup: "echo two >> ready" });
  await firefly.client.clean();
  repository.write({ broken: "" });

  const third = await work("cat ready; exit", { after: second.id });
  repository.git(["clean", "--force"]);
  await firefly.client.control(third.id, "resume");

  expect([second.result, third.error.code]).toEqual(["one\ntwo\n", "setup_failed"]);
  expect((await firefly.waitUntilSettled(third.id)).result).toBe("one\ntwo\n");
});

test("a cleaned job that cannot continue reports whether its branch is checked out or its repository has moved", async () => {
  const { firefly, repository, work, followUp } = await startProject(undefined, "app");
  const job = await work("echo new > a.txt", { name: "edit" });
  await firefly.client.clean();

  repository.git(["checkout", "firefly/edit"]);
  expect((await followUp(job, "true")).error.message).toContain(`checked out in ${repository.path}. Switch`);

  renameSync(repository.path, `${repository.path}-moved`);
  await firefly.client.control(job.id, "resume");
  expect((await firefly.waitUntilSettled(job.id)).error.message).toContain(
    `${repository.path} no longer exists`,
  );
});
