import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { rm, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import type { DataDir } from "@firefly/service/data-dir";
import open, { apps } from "open";

const REDIRECT_FILE_NAME = "firefly-sign-in.html";
const QUERY_TIMEOUT_MS = 5000;

/**
 * Opens `url` without passing it as an argument, which other local users can read. The browser receives the path of
 * a redirect file with mode 0600. The next call replaces that file, so `url` must be single-use and short-lived.
 */
export async function openInBrowser(url: string, dataDir: DataDir): Promise<void> {
  const path = join((await findConfinedBrowserDirectory()) ?? dataDir.path, REDIRECT_FILE_NAME);
  // An exclusive create follows no symbolic link and inherits no mode from an existing file.
  await rm(path, { force: true });
  await writeFile(path, `<!doctype html><meta http-equiv="refresh" content="0;url=${url}">\n`, {
    mode: 0o600,
    flag: "wx",
  });
  // Under WSL, `open` converts `path` to a Windows path.
  if (process.platform === "linux") await open(path);
  // The handler of .html files is often an editor. `apps.browser` rejects for a default browser that `open` does not list.
  else await open(path, { app: { name: apps.browser } }).catch(() => open(path));
}

/**
 * Returns the per-user directory of the default browser if that is a snap or a flatpak, which cannot read the data
 * directory. The directory is next to the browser's profile, so any process that can read it can already read the
 * console session.
 */
async function findConfinedBrowserDirectory(): Promise<string | undefined> {
  if (process.platform !== "linux") return undefined;
  const { stdout } = await promisify(execFile)("xdg-mime", ["query", "default", "text/html"], {
    timeout: QUERY_TIMEOUT_MS,
  }).catch(() => ({ stdout: "" }));
  const desktopId = /^([\w.-]+)\.desktop$/m.exec(stdout)?.[1];
  if (desktopId === undefined) return undefined;
  // A snap's id is SNAP_APP, or that of a Debian package which wraps it, such as chromium-browser.
  const snapName = desktopId.replace(/(_.*|-browser)$/, "");
  return [join(homedir(), ".var/app", desktopId, "cache"), join(homedir(), "snap", snapName, "common")].find(
    (directory) => existsSync(directory),
  );
}
