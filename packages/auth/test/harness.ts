import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { ManualClock } from "@firefly/core/testing";
import type { Store } from "@firefly/store";
import { createScratchDirectory, openTestStore } from "@firefly/store/testing";
import { Tokens } from "../src";

export const OWNER_TOKEN = "ffo_made-up-for-the-tests-of-this-package";

/** Opens a database for a test, and closes it when the test finishes. */
export async function openHarness(): Promise<{ tokens: Tokens; clock: ManualClock; store: Store }> {
  const [store, clock] = [await openTestStore(), new ManualClock()];
  const path = join(createScratchDirectory(), "owner.token");
  writeFileSync(path, OWNER_TOKEN);
  return { tokens: await Tokens.open(store, clock, { path }), clock, store };
}
