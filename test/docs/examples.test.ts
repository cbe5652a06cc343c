import { expect, test } from "vitest";
import { findParseError } from "./command-tree";
import { ExampleRunner } from "./example-runner";
import { NOT_RUN } from "./not-run";
import { getPage, PAGES } from "./page";
import { AGENT_WALKTHROUGHS } from "./walks-agents";
import { JOB_WALKTHROUGHS } from "./walks-jobs";
import { SERVICE_WALKTHROUGHS } from "./walks-service";

const WALKTHROUGHS = { ...JOB_WALKTHROUGHS, ...AGENT_WALKTHROUGHS, ...SERVICE_WALKTHROUGHS };

const skippedBlocks = NOT_RUN.map(([path, searchText]) =>
  getPage(path).blocks.find(({ text }) => text.includes(searchText)),
);
const listBlocksToRun = (path) => getPage(path).blocks.filter((block) => !skippedBlocks.includes(block));
const paths = PAGES.map(({ path }) => path).filter(
  (path) => path in WALKTHROUGHS || listBlocksToRun(path).length > 0,
);

test.each(paths)("the examples in %s work", async (path) => {
  const runner = await ExampleRunner.create(listBlocksToRun(path));

  await WALKTHROUGHS[path]?.(runner);

  const unusedLocations = [...runner.unusedBlocks].map(({ location }) => location);
  const advice = `Run the examples at [${unusedLocations}] in test/docs/walks-*.ts, or say why not in test/docs/not-run.ts`;
  expect(unusedLocations, advice).toEqual([]);
});

test("each entry of NOT_RUN matches an existing example", () => {
  expect(NOT_RUN.filter((_entry, index) => !skippedBlocks[index])).toEqual([]);
});

test("each firefly line in an example that is not run still parses", () => {
  const lines = skippedBlocks.flatMap((block) => block?.text.match(/^firefly .*/gm) ?? []);

  expect(lines).not.toEqual([]);
  for (const line of lines) expect.soft(findParseError(line), line).toBeUndefined();
});

test("no firefly command in prose has an unknown command or option", () => {
  const parseErrors = PAGES.flatMap(({ path, codes }) =>
    codes
      .filter((code) => /^firefly [a-z]/.test(code))
      .map((code) => `${path}: ${code}: ${findParseError(code)}`)
      .filter((parseError) => /unknown (command|option)|too many arguments|is invalid/.test(parseError)),
  );

  expect(parseErrors).toEqual([]);
});
