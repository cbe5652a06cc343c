import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { formatCommand, type NextStep } from "@firefly/api";
import { expect } from "vitest";
import type { Firefly } from "../harness/firefly";
import { WireAgent } from "../harness/wire-agent";
import { getFixturePath } from "./fixture";
import { readResponses } from "./read-responses";
import { type FixtureCredentials, KEYED_REQUEST } from "./seed-data";

/**
 * A recorded step without `nextSteps` has its commands in `next`, which is derived and not stored. Replaces that text
 * with a matcher for the same commands.
 */
function reviveRecordedStep(_key: string, value: unknown): unknown {
  const { jobId, next, nextSteps, ...otherFields } = Object(value);
  if (!jobId || typeof next !== "string" || nextSteps) return value;
  const hasSameCommands = (steps: NextStep[]) =>
    isDeepStrictEqual(
      steps.flatMap(({ suggestedActions }) => suggestedActions.map(formatCommand)),
      next.match(/firefly [^,]+/g),
    );
  return { ...otherFields, jobId, nextSteps: expect.toSatisfy(hasSameCommands) };
}

const readJson = (path: string) => JSON.parse(readFileSync(path, "utf8"), reviveRecordedStep);

/**
 * Asserts that `firefly` returns the responses recorded in the fixture of `format`, and can continue the stored work.
 */
export async function expectIntact(
  firefly: Firefly,
  format: number,
  dialect: "sqlite" | "postgres",
): Promise<void> {
  // A later version may return additional fields.
  expect(await readResponses(firefly)).toMatchObject(readJson(getFixturePath(format, `${dialect}.json`)));

  const { client } = firefly;
  const access: FixtureCredentials = readJson(getFixturePath(format, "access.json"));
  expect((await firefly.createClient(access.token).list()).jobs).toMatchObject([{ name: "theirs" }]);
  expect(await client.submit(KEYED_REQUEST, { idempotencyKey: KEYED_REQUEST.name })).toEqual(
    await client.get(KEYED_REQUEST.name),
  );

  const laptop = WireAgent.fromSaved(firefly, access.laptop);
  const { messages } = (await laptop.call("GET inbox?after=0")).body;
  expect(messages).toMatchObject([{ body: "answered\n" }, { body: "unread \0 \ud83d" }]);
  await client.dispatch("resume");
  for (const prompt of [/^first\n.*once/s, /^second$/]) {
    const { claim } = (await laptop.call("POST host/claim", { body: {} })).body;
    expect(claim.prompt).toMatch(prompt);
    const ticket = { jobId: claim.jobId, fence: claim.fence };
    await laptop.call("POST host/finish", {
      body: { ticket, ending: { type: "succeeded", result: "done" } },
    });
  }
  expect(await client.get("remote")).toMatchObject({ state: "succeeded", attemptCount: 2 });
}
