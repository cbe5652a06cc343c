import { readFile } from "node:fs/promises";
import type { EsbuildPlugin } from "./plugin-types.ts";

/** @hono/zod-openapi passes `z` to `extendZodWithOpenApi`, which reads only its `ZodType`. */
const OPENAPI_IMPORT = 'import { ZodType, z } from "zod";';
const NARROWED_OPENAPI_IMPORT = 'import { ZodType } from "zod"; const z = { ZodType };';

/**
 * Returns a plugin that lets esbuild tree-shake zod. One use of zod's `z` export keeps all of zod and its locales,
 * four times the code that the service uses.
 */
export function createZodTreeShakingPlugin(): EsbuildPlugin {
  return {
    name: "zod-tree-shaking",
    setup(build) {
      build.onLoad({ filter: /\.ts$/ }, async ({ path }) => ({
        contents: (await readFile(path, "utf8")).replace(/^import \{ z \}(?= from "zod")/m, "import * as z"),
        loader: "ts",
      }));
      build.onLoad({ filter: /@hono[\\/]zod-openapi[\\/]dist[\\/]index\.mjs$/ }, async ({ path }) => {
        const source = await readFile(path, "utf8");
        if (!source.includes(OPENAPI_IMPORT)) throw new Error(`${path} does not contain ${OPENAPI_IMPORT}`);
        return { contents: source.replace(OPENAPI_IMPORT, NARROWED_OPENAPI_IMPORT) };
      });
    },
  };
}
