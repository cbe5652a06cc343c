import { expect, test } from "vitest";
import { HAS_PROC } from "../../harness/processes";
import { runSoak } from "../../soak/soak";

test.skipIf(!HAS_PROC)(
  "killing the service under load loses no job, runs none twice and leaves no orphan process",
  async () => {
    const { stats, violations } = await runSoak({ kills: 5, seed: "1" });

    expect(violations).toEqual([]);
    expect(stats.runs).toBeGreaterThan(0);
    expect(stats.modelRequests).toBeGreaterThan(0);
  },
);
