import type { Job } from "@firefly/api";
import {
  CONTROLS,
  type Control,
  getErrorMessage,
  hasFailed,
  pluralize,
  TRANSITIONS,
} from "@firefly/api/client";
import type { ReactNode } from "react";
import { getApiClient } from "../api/session";
import { ActionButton } from "../ui/action-button";
import { Dialog } from "../ui/dialog";
import { Form } from "../ui/form";
import { humanizeCode } from "../ui/state";
import { Effects } from "./effects";

const MAX_DETAILED_JOBS = 5;

/** Whether `control` would change the job. Pausing a job that would resume automatically keeps it paused. */
function canApplyControl({ state, reason, resumesAt }: Job, control: Control): boolean {
  const nextState = TRANSITIONS[state][control];
  if (control === "resume" && reason === "approval") return false;
  return nextState !== undefined && (nextState !== state || (control === "pause" && resumesAt !== null));
}

/** Applies `performAction` to every job. A refusal for one job does not stop the others. */
async function applyToJobs(jobs: readonly Job[], performAction: (id: string) => Promise<Job>): Promise<void> {
  const results = await Promise.allSettled(jobs.map(({ id }) => performAction(id)));
  const refusals = results.flatMap((result) =>
    result.status === "rejected" ? getErrorMessage(result.reason) : [],
  );
  if (refusals.length > 0) throw new Error([...new Set(refusals)].join(" "));
}

function controlJobs(jobs: readonly Job[], control: Control): Promise<void> {
  return applyToJobs(jobs, (id) => getApiClient().control(id, control));
}

function joinIds(jobs: readonly Job[]): string {
  return jobs.map(({ id }) => id).join();
}

/**
 * Shows the controls that the states of `jobs` allow. With `isCounted`, each label includes the number of affected
 * jobs.
 */
export function Controls({
  jobs,
  isCounted = false,
}: {
  jobs: readonly Job[];
  isCounted?: boolean;
}): ReactNode {
  const controls = CONTROLS.map((control) => {
    const affectedJobs = jobs.filter((job) => canApplyControl(job, control));
    const isAutomatic = affectedJobs.every(
      ({ state, resumesAt }) => state === "paused" && resumesAt !== null,
    );
    const actionLabel = control === "pause" && isAutomatic ? "Keep paused" : humanizeCode(control);
    const label = isCounted ? `${actionLabel} ${affectedJobs.length}` : actionLabel;
    if (affectedJobs.length === 0) return null;
    if (control === "retry") return <RetryDialog key={control} label={label} jobs={affectedJobs} />;
    return (
      <ActionButton
        key={control}
        subject={`${label} ${joinIds(affectedJobs)}`}
        tone={control === "resume" && !isAutomatic ? "primary" : undefined}
        performAction={() => controlJobs(affectedJobs, control)}
      >
        {label}
      </ActionButton>
    );
  });
  const failedJobs = jobs.filter(({ state, dismissed }) => hasFailed(state) && !dismissed);
  return (
    <>
      {controls}
      {failedJobs.length > 0 && (
        <ActionButton
          subject={joinIds(failedJobs)}
          performAction={() => applyToJobs(failedJobs, (id) => getApiClient().dismiss(id))}
        >
          {isCounted ? `Dismiss ${failedJobs.length}` : "Dismiss"}
        </ActionButton>
      )}
    </>
  );
}

export function RetryDialog({
  label,
  jobs,
  retry = () => controlJobs(jobs, "retry"),
}: {
  label: string;
  jobs: readonly Job[];
  retry?(): Promise<unknown>;
}): ReactNode {
  return (
    <Dialog label={label} title={`Retry ${jobs.length === 1 ? "this job" : pluralize(jobs.length, "job")}?`}>
      {(close) => (
        <Form
          submitLabel="Retry in a new session"
          subject={joinIds(jobs)}
          performAction={retry}
          onDone={close}
        >
          <p className="muted">
            A retry starts from your messages again, in the directory's current state. Nothing that already
            happened is undone, and it may happen twice.
          </p>
          {jobs.map((job, index) => (
            <Effects key={job.id} job={job} isDetailed={index < MAX_DETAILED_JOBS} />
          ))}
        </Form>
      )}
    </Dialog>
  );
}
