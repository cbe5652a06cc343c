const MIB = 1024 * 1024;

export const LIMITS = {
  promptBytes: MIB,
  /** JSON escaping can expand one byte of a prompt to six bytes. */
  bodyBytes: 8 * MIB,
  /**
   * `bodyValues` and `bodyDepth` apply to every body. A parsed value uses many times its JSON size in memory, and deep
   * nesting overflows the stack.
   */
  bodyValues: 100_000,
  bodyDepth: 200,
  /** A device's host call can contain a complete result and a complete patch. */
  hostBodyBytes: 100 * MIB,
  conversationMessages: 64,
  conversationChars: 200_000,
  /** One line of a CLI's output, or the whole output of a plain command. */
  recordBytes: 32 * MIB,
  /** A page ends early once it contains this many characters. */
  pageChars: 4 * MIB,
  pageItems: 500,
  defaultPageItems: 100,
  previewChars: 120,
  /** The maximum size of one job's patch. */
  patchBytes: 32 * MIB,
  /** The maximum number of files that a diff lists. */
  changedFiles: 10_000,
  /** The maximum number of paths that a message lists before "and N more". */
  sampledPaths: 10,
  /** The maximum number of jobs in one job's `after`. */
  dependencies: 100,
  schemaChars: 20_000,
  workflowChars: MIB,
  workflowSteps: 2000,
  eventsKept: 10_000,
  waitSeconds: 60,
} as const;
