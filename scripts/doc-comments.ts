import { readFile } from "node:fs/promises";
import type { EsbuildPlugin } from "./plugin-types.ts";

const DOC_COMMENT =
  /^\/\*\*((?:(?!\*\/).)*\*\/\n(?:export )?(?:async )?(?:function\*?|class|const|let) (\w+))/gms;
const LEGAL_COMMENT = /^\/\*!(\w+)(\s.*?\*\/\n)(?=([^\n]*))/gms;

/**
 * Returns a plugin that keeps the doc comments of top-level declarations. esbuild keeps only legal comments there, so
 * each doc comment passes through it as a legal comment that starts with the declaration's name.
 */
export function createDocCommentsPlugin(): EsbuildPlugin {
  return {
    name: "doc-comments",
    setup(build) {
      build.initialOptions.legalComments = "inline";
      build.onLoad({ filter: /\.ts$/ }, async ({ path }) => ({
        contents: (await readFile(path, "utf8")).replace(DOC_COMMENT, "/*!$2$1"),
        loader: "ts",
      }));
      build.onEnd(({ outputFiles = [] }) => {
        for (const file of outputFiles) file.contents = Buffer.from(restoreDocComments(file.text));
      });
    },
  };
}

/** Also removes the comments whose declaration was tree-shaken. */
function restoreDocComments(code: string): string {
  return code.replace(LEGAL_COMMENT, (_match, name: string, body: string, nextLine: string) =>
    new RegExp(`^(var|(async )?function\\*?) ${name}\\d*\\b`).test(nextLine) ? `/**${body}` : "",
  );
}
