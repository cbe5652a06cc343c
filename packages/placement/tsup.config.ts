import { createLibraryConfig } from "../../tsup.base.ts";

export default createLibraryConfig("src/index.ts");
