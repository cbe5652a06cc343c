import type { RelayMessage } from "@firefly/api";
import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { useAgents } from "../../api/queries";
import { TimeAgo } from "../../time/times";
import { Markdown } from "../../ui/markdown";

/** With `isLinked`, the message links to its conversation. */
export function Message({
  message,
  isLinked = false,
}: {
  message: RelayMessage;
  isLinked?: boolean;
}): ReactNode {
  const { senderName, authorType, type, body, createdAt, retrievedAt, acknowledgedAt, conversationId } =
    message;
  const agents = useAgents().data?.agents;
  const recipient = message.isForOwner ? "you" : agents?.find(({ id }) => id === message.recipientId)?.name;
  const stages = message.isForOwner
    ? { Stored: createdAt }
    : { Stored: createdAt, Retrieved: retrievedAt, Acknowledged: acknowledgedAt };
  const route = (
    <strong>
      {authorType === "owner" ? "You" : senderName} → {recipient}
    </strong>
  );
  return (
    <li className={authorType === "owner" ? "message from-owner" : "message"}>
      <p className="byline">
        {isLinked ? (
          <Link href={`/conversations/${conversationId}`} className="title">
            {route}
          </Link>
        ) : (
          route
        )}{" "}
        {type} · <TimeAgo at={createdAt} />
      </p>
      {authorType === "agent" ? <Markdown text={body} /> : <p className="plain">{body}</p>}
      <p className="stages">
        {Object.entries(stages).map(([stage, at]) => (
          <span
            key={stage}
            className={at ? "reached" : undefined}
            title={at ? new Date(at).toLocaleString() : undefined}
          >
            {at ? (
              <>
                <Check />
                {stage}
              </>
            ) : (
              `Not ${stage.toLowerCase()}`
            )}
          </span>
        ))}
      </p>
    </li>
  );
}
