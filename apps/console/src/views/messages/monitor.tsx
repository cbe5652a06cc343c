import type { ReactNode } from "react";
import { CONTACT_REFRESH_MS, usePages } from "../../api/queries";
import { getApiClient } from "../../api/session";
import { AgentList } from "../../parts/agent-list";
import { Empty, LoadMoreButton, Page, QueryLoader, Section } from "../../ui/page";
import { Message } from "./message";
import { SendMessageForm } from "./send-message-form";

export default function Monitor(): ReactNode {
  const query = usePages(
    ["messages", "latest"],
    (cursor) => getApiClient().latestMessages({ cursor, limit: 30 }),
    ({ messages }) => messages,
    CONTACT_REFRESH_MS,
  );
  return (
    <Page title="Live monitor">
      <div className="columns aside-first">
        <Section title="Messages">
          <SendMessageForm />
          <QueryLoader query={query}>
            {(messages) =>
              messages.length === 0 ? (
                <Empty>No messages yet. Each message appears here as it is sent, latest first.</Empty>
              ) : (
                <ol className="thread">
                  {messages.map((message) => (
                    <Message key={message.id} message={message} isLinked />
                  ))}
                </ol>
              )
            }
          </QueryLoader>
          <LoadMoreButton query={query} />
        </Section>
        <Section title="Agents">
          <AgentList />
        </Section>
      </div>
    </Page>
  );
}
