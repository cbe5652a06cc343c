import { readFileSync } from "node:fs";
import { execa } from "execa";
import { publint } from "publint";
import { describe, expect, test } from "vitest";
import { getTarballPath, LIBRARIES } from "./npm";

const EXPECTED_FILE =
  /^package\/(package\.json|LICENSE|README\.md|examples\/.+\.yaml|(apps\/service\/)?dist\/.+)$/;
const UNEXPECTED_FILE = /\.(test\.|map$|tsbuildinfo$)|\/\./;

async function readTarballFile(name: string, file: string): Promise<string> {
  return (await execa("tar", ["-xzOf", getTarballPath(name), `package/${file}`])).stdout;
}

describe.each(["firefly", ...LIBRARIES])("%s", (name) => {
  test("passes publint", async () => {
    const { buffer } = new Uint8Array(readFileSync(getTarballPath(name)));

    const { messages } = await publint({ pack: { tarball: buffer }, level: "warning" });

    expect(messages).toEqual([]);
  });

  test("contains its licence and its build, and nothing that needs the checkout", async () => {
    const { stdout: files } = await execa("tar", ["-tzf", getTarballPath(name)], { lines: true });

    expect(files).toContain("package/LICENSE");
    expect(files.filter((file) => !EXPECTED_FILE.test(file) || UNEXPECTED_FILE.test(file))).toEqual([]);
    expect(await readTarballFile(name, "package.json")).not.toMatch(
      /@firefly\/source|workspace:|catalog:|"scripts"/,
    );
  });
});

test.each([
  ["dist", /## commander [^#]+Copyright/],
  ["dist/console", /## react [^#]+Copyright/],
  ["dist/console", /SIL Open Font License/],
])("the command's %s contains the notice %s", async (directory, notice) => {
  expect(await readTarballFile("firefly", `apps/service/${directory}/THIRD-PARTY-LICENSES.md`)).toMatch(
    notice,
  );
});
