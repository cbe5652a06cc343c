import type { AttemptRecord, AuditRecord, Job, Message } from "@firefly/api";
import { LIMITS, needsResuming, TRANSITIONS } from "@firefly/api/client";
import { Fragment, type ReactNode } from "react";
import { liveTexts } from "../../api/feed";
import { useAudit, usePages } from "../../api/queries";
import { getApiClient } from "../../api/session";
import { TimeAgo } from "../../time/times";
import { Composer } from "../../ui/composer";
import { Markdown } from "../../ui/markdown";
import { LoadMoreButton, QueryLoader } from "../../ui/page";
import { Badge } from "../../ui/state";
import { useAttempts } from "./attempts";

const TEXT_RECORD_LIMIT = 20;

interface TurnProps {
  job: Job;
  attempts: readonly AttemptRecord[];
}

export function Conversation({ job }: { job: Job }): ReactNode {
  const messages = usePages(
    ["job", job.id, "messages"],
    (cursor) => getApiClient().messages(job.id, { cursor, limit: LIMITS.conversationMessages }),
    (page) => page.messages,
  );
  const attempts = useAttempts(job.id).data ?? [];
  const compactions = useAudit(job.id, { kind: "compaction" }).data ?? [];
  const canFollowUp = job.runId === null && TRANSITIONS[job.state].reply !== undefined;
  return (
    <>
      <QueryLoader query={messages}>
        {(loadedMessages) => (
          <ol className="thread">
            {loadedMessages.map((message) => {
              const turnAttempts = attempts.filter(({ turn }) => turn === message.number);
              return (
                <Fragment key={message.number}>
                  <UserMessage message={message} isHeld={message.delivery === "held" && message.number > 1} />
                  <Compactions records={compactions} attempts={turnAttempts} />
                  <ModelReply job={job} message={message} attempts={turnAttempts} />
                </Fragment>
              );
            })}
          </ol>
        )}
      </QueryLoader>
      <LoadMoreButton query={messages} label="Show later messages" />
      {canFollowUp && (
        <Composer
          draftKey={job.id}
          label="Follow-up"
          hint={getHoldHint(job)}
          send={(text, options) => getApiClient().reply(job.id, text, options)}
        />
      )}
    </>
  );
}

function getHoldHint(job: Job): string | undefined {
  if (job.state === "succeeded") return undefined;
  return needsResuming(job)
    ? "This follow-up is held until you press Resume."
    : "This follow-up is held until the current turn succeeds.";
}

function UserMessage({ message, isHeld }: { message: Message; isHeld: boolean }): ReactNode {
  return (
    <li className="message from-owner">
      <p className="byline">
        <strong>{message.number === 1 ? "Prompt" : "Follow-up"}</strong> <TimeAgo at={message.createdAt} />{" "}
        {isHeld && <Badge tone="warning">Held</Badge>}
      </p>
      <p className="plain">{message.text}</p>
    </li>
  );
}

function Compactions({
  records,
  attempts,
}: {
  records: readonly AuditRecord[];
  attempts: readonly AttemptRecord[];
}): ReactNode {
  return records.toReversed().map(
    (record) =>
      record.type === "compaction" &&
      attempts.some(({ number }) => number === record.attempt) && (
        <li key={record.id} className="divider">
          {record.succeeded ? "The context was compacted" : "Compaction failed"}
        </li>
      ),
  );
}

function ModelReply({ job, message, attempts }: TurnProps & { message: Message }): ReactNode {
  const isCurrent = attempts.at(-1)?.number === job.attemptCount;
  const answer = message.delivery === "answered" ? message.answer : null;
  // A reply that failed its check or its commit is not stored on the message, but is shown because the next follow-up
  // refers to it.
  const wasRejected = !isCurrent && attempts.at(-1)?.state === "failed";
  if (answer === null && !isCurrent && !wasRejected) return null;
  const progress = job.state === "running" ? <Badge tone="active">Working</Badge> : "so far";
  return (
    <li className="message">
      <p className="byline">
        <strong>{job.on && job.profile === "default" ? job.on : job.profile}</strong>{" "}
        {answer === null && (wasRejected ? <Badge tone="warning">Failed</Badge> : progress)}
      </p>
      {answer === null ? <PartialReply job={job} attempts={attempts} /> : <Markdown text={answer} />}
    </li>
  );
}

/** Shows the text that the latest of `attempts` has written, including the block that is still streaming. */
function PartialReply({ job, attempts }: TurnProps): ReactNode {
  const records = useAudit(job.id, { kind: "text", limit: TEXT_RECORD_LIMIT }).data ?? [];
  // An attempt that only reran the check wrote no text, so the previous attempt's text still applies.
  const isLive = attempts.at(-1)?.number === job.attemptCount;
  const textAttemptNumber =
    isLive && job.state === "running"
      ? job.attemptCount
      : attempts.findLast(({ number }) => records.some(({ attempt }) => attempt === number))?.number;
  const blocks = records
    .flatMap((record) => (record.type === "text" && record.attempt === textAttemptNumber ? record : []))
    .reverse();
  const liveText = liveTexts.use()[job.id];
  const hasNewerLiveText =
    isLive && liveText?.attempt === job.attemptCount && !blocks.some(({ block }) => block >= liveText.block);
  const visibleBlocks = hasNewerLiveText ? [...blocks, liveText] : blocks;
  return visibleBlocks.length === 0 ? (
    <p className="muted">No text yet. Its tool calls are under Activity.</p>
  ) : (
    visibleBlocks.map(({ block, text }) => <Markdown key={block} text={text} />)
  );
}
