// Sends numbered messages to ada from several agents concurrently, through the built library. Each message has its own
// idempotency key, so a killed run can be restarted from the beginning.
import { Agent } from "@firefly/client";

const [firstNumber, count, ...names] = process.argv.slice(2);

await Promise.all(
  names.map(async (name) => {
    const agent = Agent.load(name, { retries: 20 });
    for (let number = Number(firstNumber); number < Number(firstNumber) + Number(count); number += 1) {
      await agent.send("ada", `${name} ${number}`, { key: `message-${number}` });
      console.log(number);
    }
  }),
);
