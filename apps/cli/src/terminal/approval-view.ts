import type { Approval } from "@firefly/api";
import { formatApprovalDetails, sanitizeLine } from "@firefly/api/client";
import { formatJobLabel, formatTimeAgo } from "./format";
import type { Colorize } from "./style";

export function formatApproval(approval: Approval, colorize: Colorize): string {
  const { id, jobId, jobName, tool, requestedAt } = approval;
  const heading = `${colorize("bold", id)}  ${sanitizeLine(tool)}, for job ${formatJobLabel({ id: jobId, name: jobName })}, ${formatTimeAgo(requestedAt)}`;
  return [heading, formatApprovalDetails(approval).replace(/^/gm, "  ")].join("\n");
}

export function formatDecisionHint({ id }: Approval): string {
  return `firefly approve ${id}, or firefly deny ${id}`;
}
