import type { Approval as ApprovalRequest } from "@firefly/api";
import { formatApprovalDetails, STEP_TOOL, shortId } from "@firefly/api/client";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { getApiClient } from "../api/session";
import { TimeAgo } from "../time/times";
import { ActionButton } from "../ui/action-button";
import { Dialog } from "../ui/dialog";
import { Input } from "../ui/fields";
import { Form } from "../ui/form";
import { Badge } from "../ui/state";
import { Verbatim } from "../ui/verbatim";

export function Approval({ request }: { request: ApprovalRequest }): ReactNode {
  const { id, jobId, jobName, tool, requestedAt } = request;
  const isStep = tool === STEP_TOOL;
  const jobLabel = jobName ?? shortId(jobId);
  const requestText = isStep ? "waits to start" : `asks to use ${tool}`;
  const details = formatApprovalDetails(request);
  return (
    <li className="stacked" aria-label={`Request ${id}`}>
      <div className="line">
        <Badge tone="warning">Approval</Badge>
        <p className="grow">
          <Link href={`/jobs/${jobId}`} className="title">
            {jobLabel}
          </Link>
          <span className="muted">
            {" "}
            {requestText} · <TimeAgo at={requestedAt} />
          </span>
        </p>
      </div>
      <Verbatim text={details} isWhole />
      <div className="actions">
        <Dialog label="Deny" title="Deny this request?">
          {(close) => (
            <Form
              submitLabel="Deny"
              tone="danger"
              performAction={({ why }) => getApiClient().deny(id, { why })}
              onDone={close}
            >
              <p>
                <strong>{jobLabel}</strong> {requestText}
              </p>
              <Verbatim text={details} />
              <p className="muted">
                {isStep
                  ? "The step is canceled, with the steps that depend on it."
                  : "The job continues without this call."}
              </p>
              {!isStep && <Input name="why" label="Reason to send to the model" hint="Optional." />}
            </Form>
          )}
        </Dialog>
        <ActionButton tone="primary" performAction={() => getApiClient().approve(id)}>
          Approve
        </ActionButton>
      </div>
    </li>
  );
}

/** Shows the pending approval requests of `jobIds`, if any. */
export function JobApprovals({ jobIds }: { jobIds: readonly string[] }): ReactNode {
  const { data } = useQuery({ queryKey: ["jobs", "approvals"], queryFn: () => getApiClient().approvals() });
  const requests = data?.approvals.filter(({ jobId }) => jobIds.includes(jobId)) ?? [];
  return (
    requests.length > 0 && (
      <ul className="rows">
        {requests.map((request) => (
          <Approval key={request.id} request={request} />
        ))}
      </ul>
    )
  );
}
