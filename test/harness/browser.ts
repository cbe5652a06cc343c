import { type Browser, chromium } from "playwright-core";
import { findProgram } from "./find-program";

const BROWSER_NAMES = ["chromium", "chromium-browser", "google-chrome"];
// The same engine without the browser's own UI, whose renderers cost seconds of CPU time for each new context.
const HEADLESS_SHELL_NAMES = ["chromium-headless-shell", "chrome-headless-shell"];
// A benchmark or a screenshot needs the browser that a user has.
const EXECUTABLE_NAMES = process.env.VITEST ? [...HEADLESS_SHELL_NAMES, ...BROWSER_NAMES] : BROWSER_NAMES;

export const CHROMIUM: string | undefined = EXECUTABLE_NAMES.map((name) => findProgram(name)).find(Boolean);

export function launchBrowser(): Promise<Browser> {
  if (!CHROMIUM) throw new Error("Chromium is not on the PATH.");
  return chromium.launch({ executablePath: CHROMIUM, args: ["--disable-gpu", "--disable-quic"] });
}
