import type { AttemptRecord, Timeline as TimelineData } from "@firefly/api";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { getApiClient } from "../../api/session";
import { JobLink } from "../../parts/job-details";
import { clock } from "../../time/clock";
import { formatDuration, formatTimeOfDay } from "../../time/times";
import { Empty, QueryLoader, Section } from "../../ui/page";
import { Badge, humanizeCode, TONES } from "../../ui/state";

const MIN_SPAN_MS = 10_000;

interface Bar {
  label: string;
  variant: string;
  from: number;
  to: number;
}

/**
 * Returns a bar for each attempt, and after an attempt that hit a usage limit, a bar for the wait until the next
 * attempt.
 */
function createBars(attempts: readonly AttemptRecord[], waitEndsAt: number, now: number): Bar[] {
  return attempts.flatMap(({ number, state, reason, startedAt, endedAt }, index) => {
    const to = endedAt ? Date.parse(endedAt) : now;
    const attempt = {
      label: `Attempt ${number}: ${humanizeCode(state)}`,
      variant: TONES[state],
      from: Date.parse(startedAt),
      to,
    };
    const resumedAt = Date.parse(attempts[index + 1]?.startedAt ?? "") || waitEndsAt;
    return reason === "quota"
      ? [attempt, { label: `Quota wait after attempt ${number}`, variant: "wait", from: to, to: resumedAt }]
      : attempt;
  });
}

export function Timeline({ last }: { last: string }): ReactNode {
  const timeline = useQuery({
    queryKey: ["jobs", "timeline", last],
    queryFn: () => getApiClient().timeline({ last }),
    placeholderData: keepPreviousData,
  });
  return (
    <Section title="Timeline">
      <QueryLoader query={timeline}>
        {(data) =>
          data.jobs.length > 0 ? <Chart {...data} /> : <Empty>No attempt has run in this period.</Empty>
        }
      </QueryLoader>
    </Section>
  );
}

function Chart({ jobs, since }: TimelineData): ReactNode {
  const { now } = clock.use();
  const rows = jobs.map(({ job, attempts }) => {
    const isWaiting = job.state === "paused" || job.state === "queued";
    return { job, bars: createBars(attempts, isWaiting ? now : Date.parse(job.updatedAt), now) };
  });
  const bars = rows.flatMap((row) => row.bars);
  const start = Math.max(Math.min(...bars.map(({ from }) => from)), Date.parse(since));
  const end = Math.max(...bars.map(({ to }) => to), start + MIN_SPAN_MS);
  const toPercent = (time: number) => (100 * Math.max(time - start, 0)) / (end - start);

  return (
    <div className="timeline">
      {rows.map(({ job, bars: jobBars }) => (
        <div key={job.id} className="timeline-row">
          <JobLink job={job} />
          <div className="track">
            {jobBars
              .filter(({ to }) => to >= start)
              .map(({ label, variant, from, to }) => {
                const description = `${label}, ${formatTimeOfDay(from)}, for ${formatDuration(to - from)}`;
                return (
                  <span
                    key={label}
                    role="img"
                    aria-label={description}
                    title={description}
                    className={`bar ${variant}`}
                    style={{ left: `${toPercent(from)}%`, width: `${toPercent(to) - toPercent(from)}%` }}
                  />
                );
              })}
          </div>
        </div>
      ))}
      <div className="timeline-row muted">
        <span />
        <div className="axis">
          <span>{formatTimeOfDay(start)}</span>
          <span>{formatTimeOfDay(end)}</span>
        </div>
      </div>
      <p className="legend muted">
        <Badge tone="good">Succeeded</Badge>
        <Badge tone="active">Running</Badge>
        <Badge tone="warning">Paused</Badge>
        <Badge tone="bad">Failed</Badge>
        <span>
          <span className="bar wait" /> Quota wait
        </span>
      </p>
    </div>
  );
}
