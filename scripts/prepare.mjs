// npm runs this script before it packs or links the repository, such as when it installs from a git URL. The script is
// plain JavaScript, because no dependency may be installed yet.
import { execSync } from "node:child_process";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { basename } from "node:path";

// pnpm also runs this script after each install, but its scripts run their own builds. The user agent cannot identify
// the caller, since an npm process that pnpm started inherits pnpm's.
if (basename(process.env.npm_execpath ?? "").startsWith("pnpm")) process.exit();

const { packageManager } = JSON.parse(readFileSync("package.json", "utf8"));

// These variables configure the outer npm command, and must not affect the pnpm commands below.
const OUTER_NPM_SETTING = /^npm_config_(global|location|prefix|dry_run|user_agent)$/i;
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !OUTER_NPM_SETTING.test(name)));

// Redirects stdout to stderr, because npm prints the tarball's name on stdout.
const runPnpm = (args) => execSync(`npx -y ${packageManager} ${args}`, { env, stdio: ["ignore", 2, 2] });

if (!existsSync("node_modules/.modules.yaml")) {
  // Any existing `node_modules` is npm's install of the root package only.
  rmSync("node_modules", { recursive: true, force: true });
  runPnpm("install --frozen-lockfile");
}
runPnpm("build:command");
