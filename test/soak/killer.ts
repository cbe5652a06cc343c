import { setTimeout as sleep } from "node:timers/promises";
import { type LiveProcess, listProcessesIn, waitForExit } from "../harness/processes";
import type { Random } from "./random";
import type { ServiceUnderTest } from "./service-under-test";

const MAX_UPTIME_MS = 2000;

/** Kills the service at random times, and collects the orphan processes that each kill leaves. */
export class Killer {
  readonly kills = { withoutGuard: 0, withGuard: 0, whileStarting: 0 };
  readonly orphans: LiveProcess[] = [];
  private startUpMs = 1;

  constructor(
    private readonly service: ServiceUnderTest,
    private readonly random: Random,
    private readonly jobsDirectory: string,
  ) {}

  async run(count: number): Promise<void> {
    const { service, random, kills } = this;
    await this.start();
    for (let remainingCount = count; remainingCount > 0; remainingCount--) {
      await sleep(random.nextInt(MAX_UPTIME_MS));
      const withGuard = random.nextBoolean(30);
      await service.kill(withGuard);
      kills[withGuard ? "withGuard" : "withoutGuard"] += 1;
      const jobProcesses = listProcessesIn(this.jobsDirectory);
      // In half of these cases the guard must end the processes alone. In the rest it races the next start.
      if (!withGuard && random.nextBoolean(50)) await this.collectOrphans(jobProcesses);

      for (; remainingCount > 1 && random.nextBoolean(20); remainingCount--) {
        // The kill is in the second half of startup, because the first half only loads code.
        await service.killWhileStarting((this.startUpMs * (50 + random.nextInt(50))) / 100);
        kills.whileStarting += 1;
      }
      await this.start();
      await this.collectOrphans(jobProcesses.filter((jobProcess) => !this.orphans.includes(jobProcess)));
    }
  }

  private async start(): Promise<void> {
    const startTime = performance.now();
    await this.service.start();
    this.startUpMs = performance.now() - startTime;
  }

  private async collectOrphans(processes: readonly LiveProcess[]): Promise<void> {
    this.orphans.push(...(await waitForExit(processes)));
  }
}
