import type { Run } from "@firefly/api";
import { type FireflyClient, Refusal, shortId } from "@firefly/api/client";
import type { Session } from "../session";
import { createTimeoutSignal, followAcrossRestarts } from "./stream";

/** Prints each step's state changes until no step is running or will start automatically. */
export async function followRun(
  session: Session,
  initialClient: FireflyClient,
  { id, steps }: Run,
): Promise<Run> {
  const stepNameByJobId = new Map(steps.map(({ jobId, name }) => [jobId, name]));
  const settledRun = await followAcrossRestarts(
    session,
    initialClient,
    createTimeoutSignal(),
    async (client, signal) => {
      const events = await client.events({ signal });
      const findSettledRun = () => client.run(id).then((run) => (run.state === "running" ? undefined : run));
      const alreadySettledRun = await findSettledRun();
      if (alreadySettledRun) return alreadySettledRun;
      for await (const event of events) {
        const step = "jobId" in event && stepNameByJobId.get(event.jobId);
        if (step && "state" in event)
          session.output.printNote(`${step}: ${event.state}${event.reason ? ` (${event.reason})` : ""}`);
        if (step && event.type === "approval.requested")
          session.output.printNote(`${step}: it asks for approval. See: firefly approvals`);
        const run = "runId" in event && event.runId === id && (await findSettledRun());
        if (run) return run;
      }
      return undefined;
    },
  );
  if (settledRun) return settledRun;
  throw new Refusal(
    "UNAVAILABLE",
    `The connection to the service was lost. The run is stored: firefly workflow show ${shortId(id)}`,
  );
}
