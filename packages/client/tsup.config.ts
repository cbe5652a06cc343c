import { defineConfig } from "tsup";
import { createDocCommentsPlugin } from "../../scripts/doc-comments.ts";
import { createLibraryConfig } from "../../tsup.base.ts";
import { engines } from "./package.json";

// A single unminified file, so that users can review it before running it.
export default defineConfig({
  ...createLibraryConfig("src/firefly-client.ts"),
  target: engines.node.replace(">=", "node"),
  splitting: false,
  outExtension: () => ({ js: ".mjs" }),
  esbuildPlugins: [createDocCommentsPlugin()],
});
