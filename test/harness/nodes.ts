import { join } from "node:path";
import { installOnce, REPOSITORY } from "./install";

const NODES_PACKAGE = join(REPOSITORY, "test/nodes");

export const HAS_NODE_BUILDS: boolean =
  process.platform === "linux" && ["x64", "arm64"].includes(process.arch);

export function installNodes(): Promise<void> {
  return installOnce(NODES_PACKAGE);
}

export function getNodePath(major: number): string {
  return join(NODES_PACKAGE, `node_modules/node-${major}-linux-${process.arch}/bin/node`);
}
