// A process that holds the lock at the path in its argument until it is killed or its parent exits.
import { tryLock } from "../src/sqlite/lock";

const lock = tryLock(process.argv[2] ?? "");
process.stdout.write(lock ? "held" : "refused");
process.stdin.on("end", () => lock?.release()).resume();
