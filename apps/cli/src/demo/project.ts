import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Refusal } from "@firefly/api/client";

const FILES = {
  "README.md": "# shop\n\nA made-up project, for Firefly's demo.\n",
  "src/retry.js": `export async function retry(call, tries = 3) {
  for (let attempt = 1; ; attempt++) {
    try {
      return await call();
    } catch (error) {
      if (attempt === tries) throw error;
    }
  }
}
`,
};

export function writeFiles(directory: string, files: Record<string, string>): void {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(directory, name)), { recursive: true });
    writeFileSync(join(directory, name), text);
  }
}

/** Creates a small repository in `directory` for the demo's jobs to change. */
export function createProject(directory: string): void {
  writeFiles(directory, FILES);
  // Excludes the user's git settings, hooks and GIT_ variables.
  const env = { PATH: process.env.PATH, SYSTEMROOT: process.env.SYSTEMROOT, GIT_CONFIG_NOSYSTEM: "1" };
  const identity = ["-c", "user.name=Demo", "-c", "user.email=demo@localhost"];
  try {
    for (const args of [["init"], ["add", "."], ["commit", "--message=Begin"]])
      execFileSync("git", [...identity, ...args], { cwd: directory, env, stdio: "ignore" });
  } catch (cause) {
    throw new Refusal("UNAVAILABLE", "The demo needs git. Install it, and try again.", { cause });
  }
}
