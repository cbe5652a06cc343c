import type { Queries } from "@firefly/store";

export type DeviceUnavailability = "device_revoked" | "device_not_joined";

/** Returns the reason why the device at address `on` cannot claim jobs, or undefined if it can. */
export type FindDeviceUnavailability = (db: Queries, on: string) => Promise<DeviceUnavailability | undefined>;

/** Determines what the view of a job shows about the reason why it waits. */
export interface Viewer {
  /**
   * The requesting application, or null for the owner. An application is not shown details of another application's
   * job.
   */
  application: string | null;
  /** If it is absent, every device counts as available. */
  findDeviceUnavailability?: FindDeviceUnavailability;
}
