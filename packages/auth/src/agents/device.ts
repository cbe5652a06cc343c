import { type Device, DeviceHeader, Refusal } from "@firefly/api";
import type { CredentialRow } from "@firefly/store";

function parseDevice(header: string): Device {
  try {
    return DeviceHeader.parse(JSON.parse(header));
  } catch {
    throw new Refusal(
      "DEVICE_BINDING_INVALID",
      'X-Bridge-Device must be JSON with just "os", "machine" and "installation".',
    );
  }
}

/**
 * Returns the device in `header`, which must match the enrolled device if there is one. Returns null for an unbound
 * credential.
 */
export function verifyDevice(
  { unbound, device: enrolledDevice }: CredentialRow,
  header: string | undefined,
): Device | null {
  if (enrolledDevice && !unbound && header === JSON.stringify(enrolledDevice)) return enrolledDevice;
  const device = header === undefined ? undefined : parseDevice(header);
  if (unbound) return null;
  if (!device) {
    throw new Refusal(
      "DEVICE_BINDING_REQUIRED",
      "This credential is bound to a device, so each request needs X-Bridge-Device.",
    );
  }
  const { os, machine, installation } = enrolledDevice ?? device;
  if (device.os === os && device.machine === machine && device.installation === installation) return device;
  throw new Refusal(
    "DEVICE_MISMATCH",
    "This is not the enrolled device. To move the agent, its owner must replace its access.",
    { suggestedActions: [{ code: "replace_agent_access" }] },
  );
}
