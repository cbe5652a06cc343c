/** Returns the first `x.y.z` version number in `text`. */
export function parseVersion(text: string | undefined): string | undefined {
  return text?.match(/\d+\.\d+\.\d+/)?.[0];
}

export function isOlder(version: string, minVersion: string): boolean {
  return version.localeCompare(minVersion, "en", { numeric: true }) < 0;
}
