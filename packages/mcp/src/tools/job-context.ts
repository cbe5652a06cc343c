import type { FireflyClient } from "@firefly/api";

export interface JobContext {
  /**
   * `operation` may be retried after a service restart. With `purpose` "work", the call may start a service that was
   * stopped.
   */
  call<Result>(operation: (client: FireflyClient) => Promise<Result>, purpose?: "work"): Promise<Result>;
  /** The working directory of a job that specifies no `cwd`. */
  projectDir?: string;
}
