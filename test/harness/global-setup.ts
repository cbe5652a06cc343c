import { CLIS_PACKAGE, installOnce } from "./install";

export function setup(): Promise<void> {
  return installOnce(CLIS_PACKAGE);
}
