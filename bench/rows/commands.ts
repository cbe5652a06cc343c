import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { FIREFLY } from "../../test/harness/firefly";
import { REPOSITORY } from "../../test/harness/install";
import { seedHistory } from "../history";
import { UNLIMITED_CONFIG, withFirefly } from "../instances";
import { printRatio, printSummaries } from "../report";
import { measureElapsedMs, runInterleaved } from "../rounds";

const CLIENT = `${REPOSITORY}/packages/client/dist/firefly-client.mjs`;

export function run(): Promise<void> {
  return withFirefly(UNLIMITED_CONFIG, async (firefly) => {
    await seedHistory(firefly, { jobs: 1000 });
    await firefly.serve();
    await firefly.client.dispatch("pause");
    // The sandbox's environment has no NODE_EXTRA_CA_CERTS, which would add to every start.
    const options = { cwd: firefly.work, env: { ...firefly.chatEnv, FIREFLY_DATA_DIR: firefly.dataDir } };
    const runNode = (...args: string[]) => promisify(execFile)(process.execPath, args, options);
    const { origin, code } = await firefly.client.invite({ name: "sender" });
    await runNode(CLIENT, "join", "sender", origin, code);

    const createTrial = (name: string, ...args: string[]) => ({
      name,
      measure: () => measureElapsedMs(() => runNode(...args)),
    });
    const [baseline, ...commands] = await runInterleaved(
      [
        createTrial("node -e 0", "-e", "0"),
        createTrial("ls", FIREFLY, "ls"),
        createTrial("add", FIREFLY, "add", "hello", "--profile", "upper", "--scratch"),
        createTrial("--help", FIREFLY, "--help"),
        createTrial("client send", CLIENT, "send", "sender", "old", "hello"),
      ],
      { warmUps: 3, rounds: 21 },
    );
    printSummaries("Milliseconds for a command", [baseline, ...commands]);
    for (const command of commands) printRatio(command, baseline, { better: "lower", goal: 3 });
  });
}
