import { readdirSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { devDependencies } from "../../package.json";
import { Machine, startFirefly } from "../harness";
import { compileProgram } from "./compile";
import { createProjectWith, getTarballPath, LIBRARIES } from "./npm";

const NODE_TYPES = `@types/node@${devDependencies["@types/node"]}`;

test("the queue's tarballs typecheck and run a job in an empty project", async () => {
  const project = await createProjectWith(
    NODE_TYPES,
    ...["firefly-core", "firefly-store", "firefly-api"].map(getTarballPath),
  );

  expect(await compileProgram(project, "queue.ts")).toEqual([]);

  expect((await execa("node", ["queue.js"], { cwd: project })).stdout).toBe("succeeded HELLO");
});

test("the client's tarball needs no other tarball, and is both a command and a typed library", async () => {
  const project = await createProjectWith(NODE_TYPES, getTarballPath("firefly-client"));
  const firefly = await startFirefly();
  const machine = new Machine(firefly);
  const { origin, code } = await firefly.client.invite({ name: "ada" });

  expect(readdirSync(join(project, "node_modules/@firefly"))).toEqual(["client"]);
  expect(await compileProgram(project, "agent.ts")).toEqual([]);

  const command = join(project, "node_modules/.bin/firefly-client");
  expect(await machine.spawn([command, "join", "ada", origin, code])).toMatchObject({ exitCode: 0 });
  expect(await machine.spawn(["node", join(project, "agent.js")])).toMatchObject({
    exitCode: 0,
    stdout: "from the library\n",
  });
});

test("every library loads and typechecks", async () => {
  const project = await createProjectWith(NODE_TYPES, ...LIBRARIES.map(getTarballPath));

  expect(await compileProgram(project, "everything.ts")).toEqual([]);

  await execa("node", ["everything.js"], { cwd: project });
});
