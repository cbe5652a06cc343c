import type { PlanUsage, Usage as TokenUsage } from "@firefly/api";
import { formatUsage } from "@firefly/api/client";
import type { ReactNode } from "react";
import { useStatus } from "../../api/queries";
import { clock } from "../../time/clock";
import { Countdown, TimeAgo } from "../../time/times";
import { QueryLoader, Section } from "../../ui/page";
import { humanizeCode } from "../../ui/state";

const HIGH_USAGE_PERCENT = 80;

export function Usage({ tokens }: { tokens: TokenUsage | null }): ReactNode {
  return (
    <Section title="Usage">
      <QueryLoader query={useStatus()}>
        {({ profiles, usage }) => {
          const cliProfiles = profiles.filter(({ capabilities }) => capabilities.billingReport);
          const logins = new Set([...cliProfiles, ...usage].map(({ login }) => login));
          return (
            <ul className="rows">
              {[...logins].map((login) => (
                <Login
                  key={login}
                  login={login}
                  report={usage.find((planUsage) => planUsage.login === login)}
                />
              ))}
              <li className="muted">In this period: {formatUsage(tokens)}</li>
            </ul>
          );
        }}
      </QueryLoader>
    </Section>
  );
}

function Login({ login, report }: { login: string; report: PlanUsage | undefined }): ReactNode {
  return (
    <li className="stacked">
      <div className="line">
        <strong className="grow">{login}</strong>
        <span className="muted">
          {report ? (
            <>
              reported <TimeAgo at={report.reportedAt} />
            </>
          ) : (
            "unknown"
          )}
        </span>
      </div>
      {report?.windows.map((window) => (
        <UsageWindow key={window.name} login={login} window={window} />
      ))}
    </li>
  );
}

function UsageWindow({
  login,
  window: { name, usedPercent, resetsAt },
}: {
  login: string;
  window: PlanUsage["windows"][number];
}): ReactNode {
  const { now } = clock.use();
  if (resetsAt && Date.parse(resetsAt) <= now)
    return (
      <p className="muted">
        {humanizeCode(name)}: unknown since it reset <TimeAgo at={resetsAt} />
      </p>
    );
  return (
    <div className="window">
      <meter
        aria-label={`${login}, ${humanizeCode(name)}`}
        min={0}
        max={100}
        high={HIGH_USAGE_PERCENT}
        optimum={0}
        value={usedPercent}
      />
      <p className="muted">
        {humanizeCode(name)}: {usedPercent}% used
        {resetsAt && (
          <>
            , resets <Countdown to={resetsAt} />
          </>
        )}
      </p>
    </div>
  );
}
