import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { execa } from "execa";
import { expect, onTestFinished, test } from "vitest";
import { REPOSITORY } from "./harness/install";

/** Each package may import only the packages listed before it. */
const ORDER = [
  "packages/api",
  "packages/store",
  "packages/core",
  "packages/auth",
  "packages/relay",
  "packages/system",
  "packages/workspace",
  "packages/adapters",
  "packages/placement",
  "packages/runner",
  "packages/review",
  "packages/agents",
  "packages/notifications",
  "packages/backup",
  "packages/transport",
  "packages/mcp",
  "apps/service",
  "apps/cli",
];

const toPackageName = (directory) => `@firefly/${basename(directory)}`;

/**
 * Lints one file per specifier in a temporary `directory` with the repository's rules, and returns the specifiers that
 * are rejected.
 */
async function listRejectedImports(directory, specifiers) {
  const root = mkdtempSync(join(tmpdir(), "firefly-lint-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  copyFileSync(join(REPOSITORY, "biome.json"), join(root, "biome.json"));
  mkdirSync(join(root, directory, "src"), { recursive: true });
  copyFileSync(join(REPOSITORY, directory, "package.json"), join(root, directory, "package.json"));
  for (const [index, specifier] of specifiers.entries()) {
    const source = `import { thing } from "${specifier}";\n\nthing();\n`;
    writeFileSync(join(root, directory, `src/${index}.ts`), source);
  }

  const { stdout } = await execa(
    join(REPOSITORY, "node_modules/.bin/biome"),
    ["lint", "--vcs-enabled=false", "--reporter=github", "--max-diagnostics=none", directory],
    { cwd: root, reject: false },
  );
  return specifiers.filter((_, index) =>
    new RegExp(`::error .*(noRestrictedImports|noUndeclaredDependencies).*src/${index}\\.ts`).test(stdout),
  );
}

test.each(ORDER)("%s imports only earlier packages, and only by name", async (directory) => {
  const packageIndex = ORDER.indexOf(directory);
  const { dependencies = {} } = JSON.parse(readFileSync(join(REPOSITORY, directory, "package.json"), "utf8"));
  const allowed = ORDER.slice(0, packageIndex)
    .map(toPackageName)
    .filter((name) => name in dependencies);
  const others = ORDER.filter((other) => other !== directory);
  const forbidden = [
    ...ORDER.slice(packageIndex + 1).map(toPackageName),
    ...others.map((other) => `${toPackageName(other)}/src/index`),
    ...others.map((other) => `../../../${other}/src/index`),
    ...others.map((other) => `../../../${other}/dist/index.js`),
  ];

  expect(await listRejectedImports(directory, [...allowed, "./sibling", ...forbidden])).toEqual(forbidden);
});

test("no other spelling of a relative path bypasses the order", async () => {
  const spellings = ["../../core/src", "../../core", "./../../core/src/index"];

  expect(await listRejectedImports("packages/store", spellings)).toEqual(spellings);
});

test("the portable client imports only the two modules that have no dependencies", async () => {
  const forbidden = ORDER.map(toPackageName);

  expect(
    await listRejectedImports("packages/client", ["@firefly/api/wire", "@firefly/auth/proof", ...forbidden]),
  ).toEqual(forbidden);
});
