import { join } from "node:path";
import { Firefly } from "../harness/firefly";
import { listProcessesIn, signalAll, waitForExit } from "../harness/processes";
import { Sandbox } from "../harness/sandbox";
import { findViolations } from "./checker";
import { Killer } from "./killer";
import { Journal } from "./ledger";
import { LoadGenerator } from "./load-generator";
import { createSoakConfig } from "./profiles";
import { Random } from "./random";
import { ServiceUnderTest } from "./service-under-test";

export interface SoakOptions {
  kills: number;
  seed: string;
}

export interface SoakReport {
  stats: Record<string, unknown>;
  violations: string[];
}

export async function runSoak(options: SoakOptions): Promise<SoakReport> {
  const sandbox = await Sandbox.create();
  const journal = new Journal(join(sandbox.root, "journal"));
  const firefly = new Firefly(sandbox, createSoakConfig(journal));
  try {
    return await killUnderLoad(firefly, journal, options);
  } finally {
    await firefly.stop();
    signalAll(listProcessesIn(sandbox.root), "SIGKILL");
    sandbox.dispose();
  }
}

async function killUnderLoad(firefly: Firefly, journal: Journal, options: SoakOptions): Promise<SoakReport> {
  const jobsDirectory = firefly.sandbox.createDirectory("jobs");
  const service = new ServiceUnderTest(firefly);
  const killer = new Killer(service, new Random(`kills ${options.seed}`), jobsDirectory);
  const load = new LoadGenerator(service, new Random(`load ${options.seed}`), journal, jobsDirectory);
  await Promise.all([load.run(), killer.run(options.kills).finally(() => load.startDraining())]);

  const evidence = { ledger: load.ledger, journal: journal.read(), requests: firefly.api.requests };
  const violations = await findViolations(service, evidence);
  await firefly.stop();
  const orphans = [...killer.orphans, ...(await waitForExit(listProcessesIn(firefly.sandbox.root)))];

  const stats = {
    kills: killer.kills,
    jobs: load.ledger.length,
    accepted: load.accepted,
    lostResponseCount: service.lostResponseCount,
    runs: evidence.journal.filter(({ kind }) => kind === "start").length,
    modelRequests: evidence.requests.length,
  };
  const orphanViolations = orphans.map(({ command, cwd }) => `orphan in ${cwd}: ${command}`);
  return { stats, violations: [...violations, ...orphanViolations] };
}
