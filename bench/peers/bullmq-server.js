// BullMQ's `add` behind the same HTTP server as Firefly's. It prints its port.
import { serve } from "@hono/node-server";
import { Queue } from "bullmq";
import { Hono } from "hono";

const queue = new Queue("bench", { connection: JSON.parse(process.argv[2]) });
const app = new Hono().post("/v1/bridge/jobs", async (context) => {
  const { id } = await queue.add("job", await context.req.json());
  return context.json({ id }, 201);
});
await queue.waitUntilReady();
serve({ fetch: app.fetch, hostname: "127.0.0.1", port: 0 }, ({ port }) => console.log(port));
