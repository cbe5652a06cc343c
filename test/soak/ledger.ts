import { appendFileSync, readFileSync } from "node:fs";

/** A job and its messages, as the service acknowledged them. */
export interface AcknowledgedJob {
  id: string;
  /** Such as `j7`. Its messages are tagged `j7.1`, `j7.2` and so on. */
  label: string;
  profile: string;
  messages: { tag: string; text: string }[];
  /** The idempotency keys of the accepted resumes and retries. Each permits one more run. */
  rerunKeys: Set<string>;
}

export interface JournalEntry {
  /** `start`, `end` or `overlap` with a run's tags in `words`, `ask` with a request's key, or `empty_prompt`. */
  kind: string;
  words: string[];
}

/** A file that both the jobs and the load generator append to, which gives their actions a total order. */
export class Journal {
  constructor(readonly path: string) {
    appendFileSync(path, "");
  }

  recordRequest(key: string): void {
    appendFileSync(this.path, `ask ${key}\n`);
  }

  read(): JournalEntry[] {
    const lines = readFileSync(this.path, "utf8").split("\n");
    return lines.map((line) => line.split(" ")).map(([kind = "", ...words]) => ({ kind, words }));
  }
}
