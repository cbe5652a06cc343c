import { ProfileList, ShellFields, SubmitterEnvironment } from "@firefly/api";
import type { Router } from "../http/router";
import type { Services } from "../services";

/** Adds the routes through which `takeover` and `doctor` inspect the environment variables that jobs run with. */
export function addEnvironmentRoutes(router: Router, { queue, targetResolver }: Services): void {
  router.add(
    {
      method: "get",
      path: "/jobs/{id}/login",
      access: "owner",
      summary: "Get the variables that select a job's login",
      response: SubmitterEnvironment,
    },
    async ({ id }) => targetResolver.logins.getVariables(await queue.getEnvironment(id)),
  );

  router.add(
    {
      method: "post",
      path: "/profiles/check",
      access: "owner",
      summary: "Check each profile against a shell's variables",
      body: ShellFields,
      response: ProfileList,
    },
    async ({ body }) => ({ profiles: targetResolver.profiles.describe(body) }),
  );
}
