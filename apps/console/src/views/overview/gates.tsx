import type { Gate, Status } from "@firefly/api";
import { isOwnRunner } from "@firefly/api/client";
import type { ReactNode } from "react";
import { useStatus } from "../../api/queries";
import { getApiClient } from "../../api/session";
import { Countdown } from "../../time/times";
import { ActionButton } from "../../ui/action-button";
import { QueryLoader, Section } from "../../ui/page";
import { Badge } from "../../ui/state";

const GATE_LABELS: Partial<Record<Gate["reason"], string>> = {
  dispatch: "You paused it",
  quota: "Usage limit",
  login: "Login refused",
  unavailable: "Provider unavailable",
};

/** The operator cannot open a usage-limit gate before its reset time. */
const canBeOpened = ({ reason, reopensAt }: Gate) => reason !== "quota" || reopensAt === null;

export function Gates(): ReactNode {
  const status = useStatus();
  const gates = status.data?.gates ?? [];
  const actions = status.data && (
    <>
      {gates.some(canBeOpened) && (
        <ActionButton
          tone="primary"
          subject={gates.map(({ name, reason }) => `${name} ${reason}`).join()}
          performAction={() => getApiClient().dispatch("resume")}
        >
          Resume dispatch
        </ActionButton>
      )}
      {!gates.some(({ reason }) => reason === "dispatch") && (
        <ActionButton performAction={() => getApiClient().dispatch("pause")}>Pause dispatch</ActionButton>
      )}
    </>
  );
  return (
    <Section title="Gates" actions={actions}>
      <QueryLoader query={status}>
        {(loadedStatus) => (
          <ul className="rows">
            {gates.length === 0 && (
              <li>
                <Badge tone="good">Open</Badge>
                <span className="muted">Queued jobs can start</span>
              </li>
            )}
            {gates.map(({ name, reason, detail, reopensAt }) => (
              <li key={`${name} ${reason}`}>
                <div className="grow">
                  <strong>{name}</strong>
                  <p className="muted">
                    {GATE_LABELS[reason]}
                    {detail && `: ${detail}`}
                  </p>
                </div>
                <Badge tone="warning">
                  {reopensAt ? (
                    <>
                      Opens <Countdown to={reopensAt} />
                    </>
                  ) : (
                    "Until you resume"
                  )}
                </Badge>
              </li>
            ))}
            <li className="muted">{formatHosts(loadedStatus)}</li>
          </ul>
        )}
      </QueryLoader>
    </Section>
  );
}

function formatHosts(status: Status): string {
  return status.hosts
    .filter(({ kind }) => kind !== "console")
    .map((host) =>
      isOwnRunner(host, status)
        ? `${host.running} of ${status.concurrency} slots busy here`
        : `${host.running} on ${host.name}`,
    )
    .join(" · ");
}
