/** Returns the executable and arguments that run this same copy of `firefly` with `args`. */
export function buildSelfCommand(...args: string[]): [string, ...string[]] {
  return [process.execPath, process.argv[1] ?? "", ...args];
}
