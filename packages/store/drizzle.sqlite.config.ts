import { defineConfig } from "drizzle-kit";

export default defineConfig({
  dialect: "sqlite",
  schema: "src/sqlite/tables/index.ts",
  out: "../../migrations/sqlite",
});
