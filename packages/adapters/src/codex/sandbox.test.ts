import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { createSandbox } from "./sandbox";

test.each(["darwin", "win32"] as const)(
  "on %s, each hidden path that exists is denied by its real path",
  (platform) => {
    const root = realpathSync(mkdtempSync(join(tmpdir(), "firefly-")));
    const platformSpy = vi.spyOn(process, "platform", "get").mockReturnValue(platform);
    onTestFinished(() => {
      platformSpy.mockRestore();
      rmSync(root, { recursive: true });
    });
    for (const name of ["work/bin", "aws/sso", "data"]) mkdirSync(join(root, name), { recursive: true });
    symlinkSync(join(root, "aws"), join(root, ".aws"));
    // A job can create both of these, and neither may expose `aws/sso`.
    symlinkSync(join(root, "aws/sso"), join(root, "work/bin/link"));
    writeFileSync(join(root, "work/.git"), `gitdir: ${join(root, "aws/sso")}`);

    const { permissions, config } = createSandbox({
      ...{ permissions: "edit", billing: "subscription", model: undefined, sessionId: null },
      cwd: join(root, "work"),
      path: join(root, "work/bin/link"),
      hidden: [".aws", "data", "missing"].map((name) => join(root, name)),
    });

    const entries = Object.entries(config[`permissions.${permissions}`].filesystem);
    expect(entries.filter(([path]) => path.startsWith(root))).toEqual([
      [join(root, "aws"), { ".": "deny" }],
      [join(root, "data"), { ".": "deny" }],
    ]);
  },
);
