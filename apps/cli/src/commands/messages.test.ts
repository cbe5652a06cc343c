import { Command } from "commander";
import { expect, test } from "vitest";
import { addMessageCommands } from "./messages";

test.each([
  { authorType: "agent", exitCode: 0 },
  { authorType: "system", exitCode: 1 },
])("send --wait exits $exitCode on a reply by $authorType", async ({ authorType, exitCode }) => {
  const client = {
    send: async () => ({ id: "sent", sequence: 1 }),
    events: async () => [],
    agent: async () => ({ access: "enrolled", resident: {} }),
    conversation: async () => ({ messages: [{ authorType, type: "result", sequence: 2 }], next: null }),
  };
  const session = {
    exitCode: 0,
    getClient: async () => client,
    output: { printNote() {}, printResult() {} },
  };
  const program = new Command();
  addMessageCommands(program, session);

  await program.parseAsync(["send", "ada", "hi", "--wait"], { from: "user" });

  expect(session.exitCode).toBe(exitCode);
});
