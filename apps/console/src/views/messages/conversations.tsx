import type { Conversation } from "@firefly/api";
import { pluralize } from "@firefly/api/client";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { CONTACT_REFRESH_MS, useAgents, usePages } from "../../api/queries";
import { getApiClient } from "../../api/session";
import { Contact } from "../../parts/contact";
import { TimeAgo } from "../../time/times";
import { Empty, LoadMoreButton, Page, QueryLoader, Rows, Section } from "../../ui/page";
import { Message } from "./message";
import { SendMessageForm } from "./send-message-form";

function getConversationTitle({ agents }: Conversation): string {
  const names = agents.map(({ name }) => name);
  return (names.length === 1 ? ["You", ...names] : names).join(" and ");
}

export default function Conversations({ id }: { id: string | undefined }): ReactNode {
  const query = usePages(
    ["messages", "conversations"],
    (cursor) => getApiClient().conversations({ cursor }),
    (page) => page.conversations,
  );
  const conversations = query.data?.toSorted((a, b) => b.updatedAt.localeCompare(a.updatedAt)) ?? [];
  return (
    <Page title="Conversations">
      <div className={id ? "split is-open" : "split"}>
        <nav aria-label="Conversations">
          <QueryLoader query={query}>
            {() => (
              <Rows
                items={conversations}
                empty={
                  <>
                    No conversations yet. Write to an agent in the <Link href="/monitor">live monitor</Link>.
                  </>
                }
              >
                {(conversation) => (
                  <li key={conversation.id} className={conversation.id === id ? "current" : undefined}>
                    <div className="grow">
                      <Link
                        href={`/conversations/${conversation.id}`}
                        className="title"
                        aria-current={conversation.id === id ? "page" : undefined}
                      >
                        {getConversationTitle(conversation)}
                      </Link>
                      <p className="muted">
                        {pluralize(conversation.messageCount, "message")} ·{" "}
                        <TimeAgo at={conversation.updatedAt} />
                      </p>
                    </div>
                  </li>
                )}
              </Rows>
            )}
          </QueryLoader>
          <LoadMoreButton query={query} />
        </nav>
        {id ? (
          <Thread key={id} id={id} conversation={conversations.find((candidate) => candidate.id === id)} />
        ) : (
          conversations.length > 0 && <Empty>Choose a conversation to read it.</Empty>
        )}
      </div>
    </Page>
  );
}

function Thread({ id, conversation }: { id: string; conversation: Conversation | undefined }): ReactNode {
  const query = usePages(
    ["messages", id],
    (cursor) => getApiClient().latestMessages({ conversation: id, cursor, limit: 30 }),
    ({ messages }) => messages,
    CONTACT_REFRESH_MS,
  );
  const ids = conversation?.agents.map((agent) => agent.id) ?? [];
  const participants = useAgents().data?.agents.filter((agent) => ids.includes(agent.id)) ?? [];
  return (
    <Section
      title={conversation ? getConversationTitle(conversation) : "Conversation"}
      actions={
        <Link href="/conversations" className="narrow-only">
          All conversations
        </Link>
      }
    >
      {participants.length > 0 && (
        <ul className="rows">
          {participants.map((agent) => (
            <li key={agent.id} className="agent">
              <strong className="grow">{agent.name}</strong>
              <Contact agent={agent} />
            </li>
          ))}
        </ul>
      )}
      <LoadMoreButton query={query} />
      <QueryLoader query={query}>
        {(messages) => (
          <ol className="thread">
            {messages.toReversed().map((message) => (
              <Message key={message.id} message={message} />
            ))}
          </ol>
        )}
      </QueryLoader>
      <SendMessageForm recipientIds={ids} />
    </Section>
  );
}
