import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { EsbuildPlugin } from "./plugin-types.ts";

const PACKAGE_DIRECTORY = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const NOTICE_FILE = /^(licen[cs]e|copying|notice)/i;
const README_SECTION = /^#+ licen[cs]e.*/ims;

function readLicenceNotice(directory: string): string {
  const readPackageFile = (file: string) => readFileSync(join(directory, file), "utf8").trim();
  const readMatchingFiles = (namePattern: RegExp) =>
    readdirSync(directory)
      .filter((file) => namePattern.test(file))
      .map(readPackageFile);
  const { name, version, license } = JSON.parse(readPackageFile("package.json"));
  const texts = readMatchingFiles(NOTICE_FILE);
  if (texts.length === 0)
    texts.push(...readMatchingFiles(/^readme/i).flatMap((text) => README_SECTION.exec(text) ?? []));
  return [`## ${name} - ${version} (${license})`, ...texts].join("\n\n");
}

/** Returns a plugin that emits the licence of every bundled package, as most of those licences require. */
export function createLicenceNoticesPlugin(): EsbuildPlugin {
  return {
    name: "licence-notices",
    setup(build) {
      build.onEnd(({ metafile }) => {
        const { outdir } = build.initialOptions;
        if (!metafile || !outdir) return;
        const modules = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs));
        const directories = new Set(modules.flatMap((path) => PACKAGE_DIRECTORY.exec(path)?.[0] ?? []));
        const notices = [...directories].map(readLicenceNotice).sort();
        const text = `# Licences of the bundled packages\n\n${notices.join("\n\n")}\n`;
        mkdirSync(outdir, { recursive: true });
        writeFileSync(join(outdir, "THIRD-PARTY-LICENSES.md"), text);
      });
    },
  };
}
