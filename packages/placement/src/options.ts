import type { ProfileSet } from "@firefly/adapters";
import type { SubmitterEnvironment } from "@firefly/api";
import type { Store } from "@firefly/store";

export interface PlacementOptions {
  /** Called for each submission, so that a config change applies immediately. */
  getProfiles(): ProfileSet;
  /** The parent directory of scratch directories and worktrees. */
  workspaceDir: string;
  /** The real path of the data directory, in which no job may run. */
  dataDir: string;
  /** This machine's name among the machines that share a database. */
  machine?: string;
  /** The environment whose accounts have gates named after their profiles. The default is this process's. */
  loginBaseline?: SubmitterEnvironment;
  /** Holds the devices that a request's `on` can name. A device has no store, and runs its jobs itself. */
  store?: Pick<Store, "read">;
}
