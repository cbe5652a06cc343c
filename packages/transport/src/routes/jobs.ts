import {
  AttemptPage,
  AuditPage,
  AuditQuery,
  Diff,
  DiffQuery,
  ENVIRONMENT_HEADER,
  ExportLine,
  FollowUp,
  Job,
  JobPage,
  JobQuery,
  JobRequest,
  MessagePage,
  PageQuery,
  Resume,
  ResumeAll,
  Resumed,
  ShellFields,
} from "@firefly/api";
import { assertNoOwnerFields } from "@firefly/auth";
import { streamJsonLines } from "../http/json-lines";
import { readWithLongPoll, WaitQuery } from "../http/long-poll";
import { runUntilRevoked } from "../http/revocation";
import type { Router } from "../http/router";
import type { Services } from "../services";

const PLAIN_CONTROLS = [
  ["pause", "Pause a job"],
  ["cancel", "Cancel a job"],
] as const;

export function addJobRoutes(router: Router, services: Services): void {
  router.add(
    {
      method: "post",
      path: "/jobs",
      access: "submit",
      summary: "Submit a job",
      body: JobRequest,
      acceptsIdempotencyKey: true,
      response: Job,
      status: 201,
    },
    ({ jobs, caller, body, idempotencyKey, request }) =>
      jobs.submit(body, {
        idempotencyKey,
        resolveTarget: services.targetResolver.bindCaller(caller, request.header(ENVIRONMENT_HEADER)),
      }),
  );

  router.add(
    {
      method: "get",
      path: "/jobs",
      access: "read",
      summary: "List jobs, newest first",
      query: JobQuery,
      response: JobPage,
    },
    ({ jobs, query }) => jobs.list(query),
  );

  router.add(
    {
      method: "get",
      path: "/jobs/{id}",
      access: "read",
      summary: "Get a job, or wait for it",
      query: WaitQuery,
      response: Job,
    },
    (call) => readWithLongPoll(call, services, (options) => call.jobs.wait(call.id, options)),
  );

  const controlRoute = {
    method: "post",
    access: "control",
    acceptsIdempotencyKey: true,
    response: Job,
  } as const;
  for (const [control, summary] of PLAIN_CONTROLS) {
    router.add({ ...controlRoute, path: `/jobs/{id}/${control}`, summary }, ({ jobs, id, idempotencyKey }) =>
      jobs.control(id, control, { idempotencyKey }),
    );
  }
  router.add(
    {
      ...controlRoute,
      path: "/jobs/{id}/retry",
      summary: "Run a job again in a new session",
      body: ShellFields,
    },
    ({ jobs, caller, id, body, idempotencyKey, request }) => {
      assertNoOwnerFields(caller, body);
      return jobs.retry(id, body, {
        idempotencyKey,
        resolveTarget: services.targetResolver.bindCaller(caller, request.header(ENVIRONMENT_HEADER)),
      });
    },
  );
  router.add(
    { ...controlRoute, path: "/jobs/{id}/dismiss", summary: "Remove a failed job from the report" },
    ({ jobs, id, idempotencyKey }) => jobs.dismiss(id, { idempotencyKey }),
  );
  router.add(
    {
      ...controlRoute,
      path: "/jobs/{id}/resume",
      summary: "Resume a job in its saved session",
      body: Resume,
    },
    ({ jobs, caller, id, body, idempotencyKey }) => {
      assertNoOwnerFields(caller, body);
      return jobs.resume(id, body, { idempotencyKey });
    },
  );

  router.add(
    {
      method: "post",
      path: "/jobs/resume",
      access: "control",
      summary: "Resume all paused jobs",
      body: ResumeAll,
      response: Resumed,
    },
    ({ jobs, body }) => jobs.resumeAll(body),
  );

  router.add(
    {
      method: "post",
      path: "/jobs/{id}/messages",
      access: "submit",
      summary: "Send a follow-up",
      body: FollowUp,
      acceptsIdempotencyKey: true,
      response: Job,
    },
    ({ jobs, id, body, idempotencyKey }) => jobs.reply(id, body.text, { idempotencyKey }),
  );

  const recordsRoute = { method: "get", access: "read", query: PageQuery } as const;
  router.add(
    {
      ...recordsRoute,
      path: "/jobs/{id}/messages",
      summary: "List a job's messages and answers",
      response: MessagePage,
    },
    ({ jobs, id, query }) => jobs.messages(id, query),
  );
  router.add(
    { ...recordsRoute, path: "/jobs/{id}/attempts", summary: "List a job's attempts", response: AttemptPage },
    ({ jobs, id, query }) => jobs.attempts(id, query),
  );
  router.add(
    {
      ...recordsRoute,
      path: "/jobs/{id}/audit",
      summary: "Read a job's audit",
      query: AuditQuery,
      response: AuditPage,
    },
    ({ jobs, id, query }) => jobs.audit(id, query),
  );
  router.add(
    {
      ...recordsRoute,
      path: "/jobs/{id}/diff",
      summary: "Read a job's changes",
      query: DiffQuery,
      response: Diff,
    },
    ({ jobs, id, query }) => services.diffs.readPage(jobs, id, query),
  );
  router.addStream(
    {
      method: "get",
      path: "/jobs/{id}/export",
      access: "read",
      summary: "Export a job's whole record, as of one instant",
      response: ExportLine,
      streamContentType: "application/jsonl",
    },
    ({ jobs, id, request }, context) =>
      runUntilRevoked(request, services, async (signal) =>
        streamJsonLines(context, await jobs.export(id), signal),
      ),
  );
}
