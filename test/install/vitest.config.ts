import { join } from "node:path";
import { defineConfig } from "vitest/config";
import rootConfig from "../../vitest.config.ts";

export default defineConfig({
  ...rootConfig,
  test: {
    include: ["test/install/*.check.ts"],
    globalSetup: join(import.meta.dirname, "../harness/global-setup.ts"),
    // An install from git downloads the toolchain, and builds.
    testTimeout: 600_000,
    // Removing an installed project deletes thousands of files.
    hookTimeout: 120_000,
    maxWorkers: 3,
  },
});
