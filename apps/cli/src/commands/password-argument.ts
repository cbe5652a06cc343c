import { redactSecrets } from "@firefly/api/client";

/**
 * If `url`, a command-line argument, contains a password, overwrites this process's arguments, which other local users
 * can read, and returns true.
 */
export function erasePasswordArgument(url: string): boolean {
  if (redactSecrets(url) === url && !/[?&](ssl)?password=/.test(url)) return false;
  process.title = "firefly migrate";
  return true;
}
