/** Identifies an attempt's processes, without matching any other process. */
export interface ProcessIdentity {
  /** Absent until the process has started. Until then, only `marker` identifies it. */
  pid?: number;
  /**
   * The process's start time according to the operating system, which distinguishes it from a later process with the
   * same pid.
   */
  startTime: string | null;
  /** Identifies the machine and boot that `pid` and `startTime` belong to, if the operating system reports that. */
  boot?: string;
  /** The value of an environment variable that all the process's descendants inherit. */
  marker: string;
  /**
   * Directories that did not exist before the process started, and that it leaves behind empty if it is terminated
   * early.
   */
  placeholders?: string[];
}
