import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "vitest";
import { expectIntact } from "../../formats/expect-intact";
import { FORMATS, getFixturePath } from "../../formats/fixture";
import { createFirefly, SHELL } from "../../harness";

test.each(FORMATS)(
  "a SQLite file of format %i opens with all its data (`pnpm fixture` records a new one)",
  async (format) => {
    const firefly = await createFirefly(SHELL);
    copyFileSync(getFixturePath(format, "queue.sqlite"), join(firefly.dataDir, "queue.sqlite"));
    await firefly.serve();

    await expectIntact(firefly, format, "sqlite");
  },
);
