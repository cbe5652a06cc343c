import {
  chmodSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { encodePath } from "./path-encoding";
import { removeTree, removeTreeSync } from "./remove-tree";

// Only Linux accepts a file name that is not UTF-8.
test.runIf(process.platform === "linux").each([removeTree, removeTreeSync])(
  "%o deletes read-only directories whose names are not UTF-8, and follows no link",
  async (remove) => {
    const root = mkdtempSync(join(tmpdir(), "firefly-remove-"));
    onTestFinished(() => rmSync(root, { recursive: true }));
    const tree = join(root, "tree\udce9");
    const nested = join(tree, "caf\udce9");
    const linkTarget = join(root, "target");
    for (const directory of [tree, nested]) mkdirSync(encodePath(directory));
    mkdirSync(linkTarget, { mode: 0o500 });
    writeFileSync(encodePath(join(nested, "\udcff")), "");
    symlinkSync(linkTarget, encodePath(join(nested, "link")));
    for (const directory of [nested, tree]) chmodSync(encodePath(directory), 0o500);

    await remove(tree);
    await remove(tree);

    expect(readdirSync(root)).toEqual(["target"]);
    expect(statSync(linkTarget).mode & 0o777).toBe(0o500);
  },
);
