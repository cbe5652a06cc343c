import { join } from "node:path";
import { onTestFinished } from "vitest";
import { FaultyLink } from "./faulty-link";
import { type Config, Firefly, type Run, waitForFirstOutput } from "./firefly";
import { Machine } from "./machine";

export interface Device {
  /**
   * The device's `Firefly`, with a separate sandbox, config, logins and scripted model. The worker offers its `work`
   * directory as `app`.
   */
  deviceFirefly: Firefly;
  link: FaultyLink;
  /** Starts `firefly work`, and resolves after its first output. */
  work(): Promise<{ worker: Run }>;
}

/** Creates a second machine, enrolled as `laptop`, that connects to the service through a `FaultyLink`. */
export async function enrollDevice(firefly: Firefly, config?: Config): Promise<Device> {
  const deviceFirefly = await Firefly.create(config);
  onTestFinished(() => deviceFirefly.dispose());
  const link = await FaultyLink.to(firefly);
  const machine = new Machine(firefly);
  await machine.join("laptop", { origin: link.origin });
  const { HOME = "", FIREFLY_MACHINE_ID_FILE = "" } = machine.env;

  async function work(): Promise<{ worker: Run }> {
    const worker = deviceFirefly.run(["work", join(HOME, "laptop"), "--dir", `app=${deviceFirefly.work}`], {
      env: { HOME, FIREFLY_MACHINE_ID_FILE },
    });
    await waitForFirstOutput(worker);
    return { worker };
  }
  return { deviceFirefly, link, work };
}
