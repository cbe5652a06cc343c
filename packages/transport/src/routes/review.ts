import {
  Approval,
  ApprovalList,
  Cleaned,
  CleanRequest,
  Denial,
  Period,
  Report,
  ReportQuery,
  Timeline,
} from "@firefly/api";
import { buildReport, buildTimeline } from "@firefly/review";
import type { Router } from "../http/router";
import type { Services } from "../services";

/** Adds the routes with which the operator reviews finished jobs and decides pending approvals. */
export function addReviewRoutes(router: Router, { queue, cleanWorktrees, clock }: Services): void {
  const ownerGet = { method: "get", access: "owner" } as const;
  const ownerPost = { method: "post", access: "owner" } as const;

  router.add(
    { ...ownerGet, path: "/approvals", summary: "List pending approval requests", response: ApprovalList },
    async () => ({ approvals: await queue.approvals() }),
  );
  router.add(
    { ...ownerPost, path: "/approvals/{id}/approve", summary: "Approve a request", response: Approval },
    ({ id }) => queue.approve(id),
  );
  router.add(
    {
      ...ownerPost,
      path: "/approvals/{id}/deny",
      summary: "Deny a request",
      body: Denial,
      response: Approval,
    },
    ({ id, body }) => queue.deny(id, body.why),
  );
  router.add(
    {
      ...ownerGet,
      path: "/report",
      summary: "Report the jobs that ran and the jobs that need the operator",
      query: ReportQuery,
      response: Report,
    },
    ({ query }) => buildReport(queue, clock, query),
  );
  router.add(
    {
      ...ownerGet,
      path: "/timeline",
      summary: "List the latest attempts",
      query: Period,
      response: Timeline,
    },
    ({ query }) => buildTimeline(queue, clock, query),
  );
  router.add(
    {
      ...ownerPost,
      path: "/clean",
      summary: "Remove finished worktrees",
      body: CleanRequest,
      response: Cleaned,
    },
    ({ body }) => cleanWorktrees(body),
  );
}
