import { randomInt } from "node:crypto";
import { parseArgs } from "node:util";
import { setup } from "../harness/global-setup";
import { HAS_PROC } from "../harness/processes";
import { runSoak } from "./soak";

const { kills, seed } = parseArgs({
  options: {
    kills: { type: "string", default: "40" },
    seed: { type: "string", default: String(randomInt(1e9)) },
  },
}).values;
if (!/^[1-9]\d*$/.test(kills)) throw new Error("--kills must be a positive integer.");
if (!HAS_PROC) throw new Error("The soak looks for orphans in /proc, so it needs Linux.");

await setup();
console.log(`Killing the service ${kills} times, with --seed ${seed}`);
const { stats, violations } = await runSoak({ kills: Number(kills), seed });
console.log(stats);
console.log(violations.length === 0 ? "No faults." : violations.join("\n"));
process.exitCode = violations.length === 0 ? 0 : 1;
