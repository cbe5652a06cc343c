import { mkdir, mkdtempDisposable, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Git } from "./git";

const SHA_256_HEX_LENGTH = 64;
const SHA_256_CONFIG = "[core]\nrepositoryFormatVersion = 1\n[extensions]\nobjectFormat = sha256\n";

interface BlankConfigOptions {
  /** The repository's object directory. */
  objectDirectory: string;
  /** The id of any object. Its length identifies the repository's hash algorithm. */
  sampleId: string;
  /** Git attributes that take precedence over every `.gitattributes` file. */
  attributes?: string;
}

/**
 * Calls `callback` with a git that reads the repository's objects, but reads its repository config from an empty
 * temporary directory.
 */
export async function withBlankConfig<Result>(
  git: Git,
  { objectDirectory, sampleId, attributes = "" }: BlankConfigOptions,
  callback: (git: Git) => Promise<Result>,
): Promise<Result> {
  await using temporaryDirectory = await mkdtempDisposable(join(tmpdir(), "firefly-git-"));
  for (const name of ["refs", "info"]) await mkdir(join(temporaryDirectory.path, name));
  await writeFile(join(temporaryDirectory.path, "info/attributes"), attributes);
  if (sampleId.length === SHA_256_HEX_LENGTH)
    await writeFile(join(temporaryDirectory.path, "config"), SHA_256_CONFIG);
  return await callback(
    git.withEnv({ GIT_COMMON_DIR: temporaryDirectory.path, GIT_OBJECT_DIRECTORY: objectDirectory }),
  );
}
