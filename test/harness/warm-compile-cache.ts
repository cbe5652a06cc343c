import { hash } from "node:crypto";
import { existsSync, globSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { FIREFLY, Firefly } from "./firefly";
import { script } from "./model-api/script";
import { Repository } from "./repository";
import { COMPILE_CACHE_DIRECTORY, REAL_CLIS } from "./sandbox";

const PRELOAD = join(import.meta.dirname, "save-compile-cache.cjs");

/** Fills the compile cache with the bytecode of a service that has run jobs, once for each build and Node version. */
export default async function warmCompileCache(): Promise<void> {
  // A chunk's file name contains the hash of its content.
  const buildHash = hash("sha256", [process.version, ...readdirSync(dirname(FIREFLY))].join());
  const markerPath = join(COMPILE_CACHE_DIRECTORY, buildHash);
  if (existsSync(markerPath)) return;

  // Node never replaces a valid entry.
  rmSync(COMPILE_CACHE_DIRECTORY, { recursive: true, force: true });
  await runSampleJobs();
  writeFileSync(markerPath, "");
}

async function runSampleJobs(): Promise<void> {
  const firefly = await Firefly.create();
  try {
    delete firefly.sandbox.env.NODE_COMPILE_CACHE;
    firefly.command = [process.execPath, `--require=${PRELOAD}`, FIREFLY];
    const { path: cwd } = new Repository(firefly);
    const { service } = await firefly.serve([], { env: { COMPILE_CACHE_DIRECTORY } });
    for (const profile of ["upper", ...REAL_CLIS]) {
      const prompt = script({ sh: "touch output" }, { say: "done" });
      const { id } = await firefly.client.submit({ profile, prompt, cwd, worktree: true });
      await firefly.waitUntilSettled(id);
      await Promise.all([firefly.client.diff(id), firefly.client.list(), firefly.client.status()]);
    }
    await firefly.stop();
    const { stderr } = await service;
    if (!globSync("*/*", { cwd: COMPILE_CACHE_DIRECTORY }).length)
      throw new Error(`The service wrote no compile cache to ${COMPILE_CACHE_DIRECTORY}: ${stderr}`);
  } finally {
    await firefly.dispose();
  }
}
