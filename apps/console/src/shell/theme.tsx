import { SunMoon } from "lucide-react";
import type { ReactNode } from "react";

const THEME_STORAGE_KEY = "firefly.theme";
const { dataset } = document.documentElement;

dataset.theme = localStorage.getItem(THEME_STORAGE_KEY) ?? "system";

/** Toggles the theme. Switching back to the system's theme follows the system setting again. */
function switchTheme(): void {
  const opposite = matchMedia("(prefers-color-scheme: dark)").matches ? "light" : "dark";
  dataset.theme = dataset.theme === opposite ? "system" : opposite;
  localStorage.setItem(THEME_STORAGE_KEY, dataset.theme);
}

export function ThemeButton(): ReactNode {
  return (
    <button
      type="button"
      className="icon"
      aria-label="Switch between light and dark"
      title="Light or dark"
      onClick={switchTheme}
    >
      <SunMoon />
    </button>
  );
}
