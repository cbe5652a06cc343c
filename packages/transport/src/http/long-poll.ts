import { LIMITS } from "@firefly/api";
import type { WaitOptions } from "@firefly/core";
import { z } from "zod";
import type { Services } from "../services";
import { runLongPoll } from "./revocation";
import type { RouteCall } from "./router";

export const WaitQuery = z.strictObject({
  wait: z.coerce
    .number()
    .min(0)
    .max(LIMITS.waitSeconds)
    .optional()
    .describe("Seconds to wait for the job or run to end or pause."),
});

export async function readWithLongPoll<Result>(
  { query: { wait }, request }: RouteCall<unknown, z.infer<typeof WaitQuery>>,
  services: Services,
  read: (options: WaitOptions) => Promise<Result>,
): Promise<Result> {
  if (!wait) return read({ timeoutMs: 0 });
  return runLongPoll(request, services, (signal) => read({ timeoutMs: wait * 1000, signal }));
}
