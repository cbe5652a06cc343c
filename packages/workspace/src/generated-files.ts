// Recognizes generated files by their paths. A path that matches nothing here is treated as a job's output.
import { posix } from "node:path";
import type { DirectoryReader } from "./directory-reader";
import { listAncestors } from "./paths";

export const DEPENDENCY_DIRECTORIES: readonly string[] = ["node_modules", ".venv", "venv"];

/** Directories of installed dependencies and of tools' caches. */
export const CACHE_DIRECTORIES: readonly string[] = [
  ...DEPENDENCY_DIRECTORIES,
  ".dart_tool",
  ".gradle",
  ".hypothesis",
  ".mypy_cache",
  ".next",
  ".nuxt",
  ".nyc_output",
  ".parcel-cache",
  ".pytest_cache",
  ".ruff_cache",
  ".svelte-kit",
  ".tox",
  ".turbo",
  "__pycache__",
];

const CACHE_FILE = /(?:^|\/)(?:\.DS_Store|\.eslintcache|[^/]+\.(?:pyc|tsbuildinfo))$/;
const TEST_REPORT =
  /(?:^|\/)(?:\.coverage|lcov\.info|cover(?:age)?\.(?:out|xml|lcov)|junit\.xml|[^/]+\.(?:gcda|profraw))$/;
const FIXTURE_DIRECTORY = /fixtures?|samples?|examples?|test-?data|resources/i;
const BUILD_DIRECTORY_NAME = /^(?:_?build|dist|target|obj|coverage|htmlcov)$/;
const COMPILED_FILE = /\.(?:o|obj|a|so|dylib|dll|class)$|\.egg-info\//;
/** A document or a data file directly in a build directory is more likely to be a result than a build product. */
const DOCUMENT_IN_BUILD_DIRECTORY =
  /(?:^|\/)(?:_?build|dist|target)\/(?!CMake)[^/]+\.(?:md|txt|pdf|csv|tsv|xlsx|docx|pptx|ipynb)$/i;
/**
 * A build directory below the root must be next to one of these files. Elsewhere, as in `src/build`, it may hold
 * sources.
 */
const PROJECT_FILES = [
  "package.json",
  "Cargo.toml",
  "pom.xml",
  "build.gradle",
  "build.gradle.kts",
  "pyproject.toml",
  "CMakeLists.txt",
  "Makefile",
];

export function isCacheFile(path: string): boolean {
  return CACHE_FILE.test(path) || path.split("/").some((name) => CACHE_DIRECTORIES.includes(name));
}

export function isTestReport(path: string): boolean {
  return TEST_REPORT.test(path) && !FIXTURE_DIRECTORY.test(path);
}

/**
 * Whether a build or a test run is likely to create the ignored file at `path` again from the sources. `ignoredPath` is
 * the file or directory that an ignore rule matches, so `reports/coverage/a.md` is no build output under the rule `reports/`.
 */
export function isBuildOutput(disk: DirectoryReader, path: string, ignoredPath: string = path): boolean {
  if (DOCUMENT_IN_BUILD_DIRECTORY.test(path)) return false;
  const isProjectRoot = (directory: string) =>
    directory === "." || PROJECT_FILES.some((name) => disk.stat(`${directory}/${name}`));
  const isInBuildDirectory = listAncestors(path).some(
    (directory) =>
      directory.length < ignoredPath.length &&
      BUILD_DIRECTORY_NAME.test(posix.basename(directory)) &&
      isProjectRoot(posix.dirname(directory)),
  );
  return isInBuildDirectory || COMPILED_FILE.test(path) || isTestReport(path);
}
