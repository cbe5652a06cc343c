import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createScratchDirectory } from "@firefly/store/testing";
import { expect, test } from "vitest";
import { readJson } from "./config-file";

test.each([
  ['{\n"port": 1,\n}', "line 3, column 1 (a key is missing, or there is an extra comma)"],
  ["// mine\n{}", "JSON does not allow comments"],
  ["{ “port”: 1 }", "straight double quotes"],
  ['{ "workspaceDir": "C:\\work" }', "a backslash must be escaped as \\\\"],
])("describes the syntax error in %j", (text, expectedMessage) => {
  const directory = createScratchDirectory();
  writeFileSync(join(directory, "config.json"), text);

  expect(() => readJson(join(directory, "config.json"))).toThrow(expectedMessage);
});
