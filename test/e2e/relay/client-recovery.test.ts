import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { Machine, ProbeProcess, startFirefly } from "../../harness";
import { FaultyLink } from "../../harness/faulty-link";
import { Firefly } from "../../harness/firefly";

test("after a restore of the service, an agent keeps its new session of a lower generation", async () => {
  const firefly = await startFirefly();
  const link = await FaultyLink.to(firefly);
  const machine = new Machine(firefly);
  const backup = join(firefly.work, "backup");
  await machine.join("ada", { origin: link.origin });
  await machine.json(["close", "ada"]);
  await firefly.json(["backup", backup]);
  for (const verb of ["connect", "close", "connect"]) await machine.json([verb, "ada"]);

  const restored = new Firefly(firefly.sandbox, {}, "restored");
  onTestFinished(() => restored.stop());
  await restored.json(["restore", backup]);
  await restored.serve();
  link.goOnline(restored);

  expect(await machine.json(["connect", "ada"])).toMatchObject({ generation: 2 });
  expect(await machine.json(["connect", "ada"])).toMatchObject({ generation: 2 });
});

test("join does not overwrite another agent's CONFIG, and can then be run with another path", async () => {
  const firefly = await startFirefly();
  const machine = new Machine(firefly);
  await machine.join("ada");
  const { origin, code } = await firefly.client.invite({ name: "bob" });

  expect(await machine.run(["join", "ada", origin, code])).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining("CONFIG_IN_USE"),
  });

  expect(await machine.json(["connect", "ada"])).toMatchObject({ name: "ada" });
  expect(await machine.json(["join", "bob", origin, code])).toMatchObject({ name: "bob" });
  const newOrigin = (await FaultyLink.to(firefly)).origin;
  const replacement = await firefly.client.replaceAccess("bob");
  expect(await machine.json(["join", "bob", newOrigin, replacement.code])).toMatchObject({
    origin: newOrigin,
  });
});

test("a stopped listener ends every process that --exec started, and waits for them", async () => {
  const firefly = await startFirefly();
  const machine = new Machine(firefly);
  await machine.join("ada");
  await firefly.client.send("ada", { text: "work" });
  const probe = new ProbeProcess(machine.home);
  const script = `trap 'sleep 0.2; touch tidied; exit' TERM\n${probe.command} &\nwait\n`;
  writeFileSync(join(machine.home, "work.sh"), script);
  // The command's output is redirected. Otherwise the test would wait for it even if the listener did not.
  const listener = machine.listen("ada", "--exec", "sh work.sh >/dev/null 2>&1; true");
  await probe.started;

  expect(await listener.stop()).toBe(0);

  expect(existsSync(join(machine.home, "tidied"))).toBe(true);
  await probe.exited;
});

test("the invitation's command prints usable advice on wrong usage, and when the service is down", async () => {
  const firefly = await startFirefly();
  const link = await FaultyLink.to(firefly);
  const machine = new Machine(firefly);
  const { command, origin } = await firefly.client.invite({ name: "ada" });
  const runInvitationCommand = () => machine.spawn(["sh", "-c", command.replaceAll(origin, link.origin)]);
  await runInvitationCommand();

  const { stderr } = await machine.spawn(["node", "firefly-client.mjs", "inbox"]);
  expect(stderr).toContain("run: node firefly-client.mjs --help");

  link.goOffline();
  link.closeConnections();
  expect(await runInvitationCommand()).toMatchObject({
    exitCode: 1,
    stderr: expect.stringMatching(/^Cannot fetch the client .*service is running.*\n$/),
  });
});
