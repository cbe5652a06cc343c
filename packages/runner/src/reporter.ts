import type { Reports } from "@firefly/adapters";
import { Observation as ObservationSchema } from "@firefly/api";
import type { Observation } from "@firefly/core";

/** The backlog that builds up while the service is unreachable can far exceed the limits of one request body. */
const MAX_BATCH_SIZE = 1000;

/**
 * These observation types contain names and numbers from the CLI. An invalid one is dropped, so that its rejection does
 * not fail the job.
 */
function shouldDrop(observation: Observation): boolean {
  return (
    ["session", "limits", "usage"].includes(observation.type) &&
    !ObservationSchema.safeParse(observation).success
  );
}

/** Sends an attempt's observations in order, in numbered batches, one batch at a time. */
export class Reporter implements Reports {
  private pendingObservations: Observation[] = [];
  private sendLoop: Promise<void> | undefined;
  private batchNumber = 0;
  private block = 1;
  private offset = 0;
  private hasFailed = false;

  constructor(
    private readonly send: (batchNumber: number, observations: Observation[]) => Promise<void>,
    /** Called once, when a batch is permanently rejected. Nothing is sent after that. */
    private readonly onFailure: (error: unknown) => void,
  ) {}

  readonly observe = (observation: Observation): void => {
    if (this.hasFailed || shouldDrop(observation)) return;
    this.pendingObservations.push(observation);
    this.sendLoop ??= this.sendAll();
  };

  delta(text: string): void {
    if (text === "") return;
    this.observe({ type: "delta", block: this.block, offset: this.offset, text });
    this.offset += text.length;
  }

  dropDeltas(): void {
    this.offset = 0;
  }

  text(text: string): void {
    if (text !== "") this.observe({ type: "text", block: this.block, text });
    this.block += 1;
    this.offset = 0;
  }

  /** Resolves once everything observed so far is stored. */
  async waitUntilDrained(): Promise<void> {
    await this.sendLoop;
  }

  private async sendAll(): Promise<void> {
    // Yields, so that the remaining records of the current output chunk join the batch.
    await Promise.resolve();
    try {
      while (this.pendingObservations.length > 0)
        await this.send(++this.batchNumber, this.pendingObservations.splice(0, MAX_BATCH_SIZE));
    } catch (error) {
      this.hasFailed = true;
      this.onFailure(error);
    }
    this.sendLoop = undefined;
  }
}
