import type { TestProject } from "vitest/node";
import { Postgres } from "./postgres";

declare module "vitest" {
  interface ProvidedContext {
    postgresUrl?: string;
  }
}

export async function setup(project: TestProject): Promise<() => Promise<void>> {
  const server = await Postgres.start();
  project.provide("postgresUrl", server.getUrl("postgres"));
  return () => server.dispose();
}
