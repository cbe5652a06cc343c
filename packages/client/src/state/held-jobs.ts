import { mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { readIfExists, writeJson } from "./files";

export interface HeldJob {
  id: string;
  name: string | null;
  fence: number;
}

/** Stores an agent's claimed jobs on disk, since separate processes claim a job, renew its lease and finish it. */
export class HeldJobs {
  constructor(private readonly directory: string) {}

  list(): HeldJob[] {
    const names =
      readIfExists(() => readdirSync(this.directory))?.filter((name) => name.endsWith(".json")) ?? [];
    return names.flatMap(
      (name) => readIfExists(() => JSON.parse(readFileSync(join(this.directory, name), "utf8"))) ?? [],
    );
  }

  add({ id, name, fence }: HeldJob): void {
    for (const existingJob of this.list()) if (existingJob.id === id) this.remove(existingJob);
    mkdirSync(this.directory, { recursive: true, mode: 0o700 });
    writeJson(this.getJobPath({ id, name, fence }), { id, name, fence });
  }

  remove(job: HeldJob): void {
    rmSync(this.getJobPath(job), { force: true });
  }

  private getJobPath({ id, fence }: HeldJob): string {
    return join(this.directory, `${id}.${fence}.json`);
  }
}
