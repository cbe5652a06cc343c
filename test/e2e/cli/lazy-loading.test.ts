import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { startFirefly } from "../../harness";

test("`status` and `ls` load neither the service nor zod", async () => {
  const firefly = await startFirefly();
  const [preloadPath, listPath] = ["preload.cjs", "modules.json"].map((name) => join(firefly.work, name));
  writeFileSync(
    preloadPath,
    `process.on("exit", () =>
       require("node:fs").writeFileSync(${JSON.stringify(listPath)}, JSON.stringify(Object.keys(require.cache))));`,
  );

  for (const command of ["status", "ls"]) {
    const { exitCode } = await firefly.run([command], {
      env: { NODE_OPTIONS: `--require "${preloadPath}"` },
    });

    const modulePaths: string[] = JSON.parse(readFileSync(listPath, "utf8"));
    const source = modulePaths.map((path) => readFileSync(path, "utf8")).join("");
    const markers = ["CommanderError", "ZodError", "journal_mode", "OpenAPIHono"];
    expect([exitCode, markers.filter((marker) => source.includes(marker))]).toEqual([0, ["CommanderError"]]);
  }
});
