import { isIP } from "node:net";
import { isLoopback, Refusal } from "@firefly/api";

export interface OriginConfig {
  /** The address that the server is bound to. */
  host: string;
  publicOrigin?: string;
}

/**
 * Returns a check that rejects requests from other websites: a cross-site request by its Origin header, and DNS
 * rebinding by its Host header. The port is not checked, since a tunnel changes it.
 */
export function createSameSiteCheck({
  host: boundHost,
  publicOrigin,
}: OriginConfig): (host?: string, origin?: string) => void {
  const allowedHostnames = [boundHost.toLowerCase(), publicOrigin && new URL(publicOrigin).hostname];
  const isAllowedHostname = (name: string) =>
    isLoopback(name) ||
    allowedHostnames.includes(name) ||
    (!isLoopback(boundHost) && isIP(name.replace(/^\[|\]$/g, "")) !== 0);

  return (host = "", origin = undefined) => {
    if (!isAllowedHostname(host.toLowerCase().replace(/:\d+$/, ""))) {
      throw new Refusal(
        "FORBIDDEN",
        "The Host header is not this service's. To use another name, set publicOrigin.",
      );
    }
    if (origin !== undefined && origin !== `http://${host}` && origin !== publicOrigin) {
      throw new Refusal("FORBIDDEN", "The Origin header is another site's.");
    }
  };
}
