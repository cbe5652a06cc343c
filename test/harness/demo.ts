import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { FireflyClient } from "@firefly/api/client";
import { nodeTransport } from "@firefly/api/node";
import type { Firefly, Run } from "./firefly";

export interface Demo {
  run: Run;
  /** The demo's sign-in link. */
  link: string;
  root: string;
  client: FireflyClient;
}

/** Starts `firefly demo`, and resolves once its first job has succeeded and two approval requests are pending. */
export async function startDemo(firefly: Firefly): Promise<Demo> {
  const run = firefly.run(["demo"]);
  const earlyExit = run.then(({ stderr }) => Promise.reject(new Error(`The demo ended: ${stderr}`)));
  const link = String((await Promise.race([once(run.stdout, "data"), earlyExit]))[0]).trim();
  const { TMPDIR = "" } = firefly.sandbox.env;
  const root = join(TMPDIR, readdirSync(TMPDIR).find((name) => name.startsWith("firefly-demo-")) ?? "");
  const token = readFileSync(join(root, "data/owner.token"), "utf8").trim();
  const client = new FireflyClient({ url: new URL(link).origin, token, transport: nodeTransport });

  const { error } = await client.get("retry-backoff", { wait: 60 });
  if (error) throw new Error(`The demo's first job failed: ${error.message}`);
  const events = (await client.events())[Symbol.asyncIterator]();
  while ((await client.approvals()).approvals.length < 2) await events.next();
  await events.return?.();
  return { run, link, root, client };
}
