import {
  ENVIRONMENT_HEADER,
  PageQuery,
  RUN_CONTROLS,
  Run,
  type RunControl,
  RunPage,
  RunRequest,
  StepRetry,
  Workflow,
  type WorkflowDefinition,
  WorkflowList,
  WorkflowRequest,
} from "@firefly/api";
import { assertNoOwnerFields } from "@firefly/auth";
import { validateSteps } from "@firefly/core/internal";
import { readWithLongPoll, WaitQuery } from "../http/long-poll";
import type { Router } from "../http/router";
import type { Services } from "../services";

const CONTROL_SUMMARIES: Record<RunControl, string> = {
  pause: "Pause a run's running steps, and start no more",
  resume: "Resume a run's paused and failed steps",
  cancel: "Cancel a run's unfinished steps",
};

export function addWorkflowRoutes(router: Router, services: Services): void {
  const getRoute = { method: "get", access: "workflows" } as const;
  const postRoute = { method: "post", access: "workflows" } as const;

  router.add(
    {
      ...postRoute,
      path: "/workflows",
      summary: "Add or replace a workflow",
      body: WorkflowRequest,
      response: Workflow,
      status: 201,
    },
    ({ jobs, caller, body }) => {
      function validateDefinition(definition: WorkflowDefinition): void {
        const { setup, profile } = definition;
        validateSteps(definition, (step) => {
          assertNoOwnerFields(caller, { setup, ...step });
          services.targetResolver.validateStep({ profile, ...step });
        });
      }
      return jobs.workflows.add(body.source, { validateDefinition, replaces: body.replaces });
    },
  );
  router.add(
    { ...getRoute, path: "/workflows", summary: "List workflows", response: WorkflowList },
    async ({ jobs }) => ({ workflows: await jobs.workflows.list() }),
  );
  router.add(
    { ...getRoute, path: "/workflows/{id}", summary: "Get a workflow", response: Workflow },
    ({ jobs, id }) => jobs.workflows.get(id),
  );

  router.add(
    {
      ...postRoute,
      path: "/runs",
      summary: "Start a run",
      body: RunRequest,
      acceptsIdempotencyKey: true,
      response: Run,
      status: 201,
    },
    ({ jobs, caller, body, idempotencyKey, request }) =>
      jobs.workflows.start(body, {
        idempotencyKey,
        resolveTarget: services.targetResolver.bindCaller(caller, request.header(ENVIRONMENT_HEADER)),
      }),
  );
  router.add(
    { ...getRoute, path: "/runs", summary: "List runs, newest first", query: PageQuery, response: RunPage },
    ({ jobs, query }) => jobs.workflows.runs(query),
  );
  router.add(
    {
      ...getRoute,
      path: "/runs/{id}",
      summary: "Get a run, or wait for it",
      query: WaitQuery,
      response: Run,
    },
    (call) => readWithLongPoll(call, services, (options) => call.jobs.workflows.wait(call.id, options)),
  );
  for (const control of RUN_CONTROLS) {
    router.add(
      { ...postRoute, path: `/runs/{id}/${control}`, summary: CONTROL_SUMMARIES[control], response: Run },
      ({ jobs, id }) => jobs.workflows.control(id, control),
    );
  }
  router.add(
    { ...postRoute, path: "/runs/{id}/retry", summary: "Run one step again", body: StepRetry, response: Run },
    ({ jobs, caller, id, body: { step, ...shell }, request }) => {
      assertNoOwnerFields(caller, shell);
      return jobs.workflows.retry(id, step, shell, {
        resolveTarget: services.targetResolver.bindCaller(caller, request.header(ENVIRONMENT_HEADER)),
      });
    },
  );
}
