import { readdir } from "node:fs/promises";
import { getErrorCode } from "@firefly/api";
import { decodePath, encodePath } from "@firefly/system";

/** Returns the sorted names in `directory`, decoded by `decodePath`, or none if `directory` does not exist. */
export async function listNames(directory: string): Promise<string[]> {
  try {
    return (await readdir(encodePath(directory), "buffer")).map(decodePath).sort();
  } catch (error) {
    if (getErrorCode(error) === "ENOENT") return [];
    throw error;
  }
}
