import { createLibraryConfig } from "../../tsup.base.ts";

export default createLibraryConfig("src/index.ts", "src/client.ts", "src/node.ts", "src/wire.ts");
