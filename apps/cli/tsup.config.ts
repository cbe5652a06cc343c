import { cpSync } from "node:fs";
import { join } from "node:path";
import { defineConfig } from "tsup";
import { createLicenceNoticesPlugin } from "../../scripts/licence-notices.ts";
import { createZodTreeShakingPlugin } from "../../scripts/zod-tree-shaking.ts";
import { BASE_OPTIONS } from "../../tsup.base.ts";

// MCP registrations name apps/service/dist/firefly.cjs.
const OUTPUT_DIRECTORY = "../service/dist";

// Bundles all JavaScript dependencies. The service is a separate chunk, so that a command which only calls the service
// never loads it.
export default defineConfig({
  ...BASE_OPTIONS,
  entry: { firefly: "src/firefly.ts", "schema-worker": "../../packages/core/src/schema/schema-worker.ts" },
  outDir: OUTPUT_DIRECTORY,
  // Importing a built-in as an ES module runs all its getters. One of node:http's loads fetch, which doubles a
  // command's run time.
  format: "cjs",
  splitting: true,
  // Makes Rollup convert the chunks to CommonJS. The default, Sucrase, compiles `?.` and `??` to slow helper calls.
  treeshake: true,
  noExternal: [/^(?!better-sqlite3$|pg-native$)/],
  // better-sqlite3 loads its binary from its own directory. pg loads its native binding only when configured to.
  external: ["better-sqlite3", "pg-native"],
  define: { "import.meta.dirname": "__dirname", "import.meta.filename": "__filename" },
  esbuildOptions(options) {
    options.conditions = ["@firefly/source"];
    // Loads lazy chunks with `require`, since `import()` starts the ES module loader.
    options.supported = { "dynamic-import": false };
    // THIRD-PARTY-LICENSES.md has the notices.
    options.legalComments = "none";
  },
  esbuildPlugins: [createZodTreeShakingPlugin(), createLicenceNoticesPlugin()],
  // The service serves these files to agents and browsers.
  async onSuccess() {
    cpSync(
      "node_modules/@firefly/client/dist/firefly-client.mjs",
      join(OUTPUT_DIRECTORY, "firefly-client.mjs"),
    );
    cpSync("node_modules/@firefly/console/dist", join(OUTPUT_DIRECTORY, "console"), { recursive: true });
  },
});
