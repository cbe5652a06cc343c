import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { installOnce, REPOSITORY } from "../test/harness/install";

export const PEERS_PACKAGE: string = join(REPOSITORY, "bench/peers");

/** The caller declares the part of the module that it uses, so that type checks need no peer installed. */
export async function loadPeer<Module>(name: string): Promise<Module> {
  await installOnce(PEERS_PACKAGE);
  const entry = createRequire(join(PEERS_PACKAGE, "package.json")).resolve(name);
  return import(pathToFileURL(entry).href);
}
