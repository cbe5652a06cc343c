import { createLibraryConfig } from "../../tsup.base.ts";

// The thread pool expects its worker in the same directory as the index.
export default createLibraryConfig(
  "src/index.ts",
  "src/internal.ts",
  "src/testing.ts",
  "src/schema/schema-worker.ts",
);
