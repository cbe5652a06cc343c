import { FeedEvent, type FeedItem, isRefusal, LiveText, validate } from "@firefly/api";
import { stream } from "hono/streaming";
import { z } from "zod";
import { authenticate } from "../http/api-request";
import { createDisconnectController } from "../http/disconnect-controller";
import { EVENT_STREAM_HEADERS } from "../http/event-stream-headers";
import type { Router } from "../http/router";
import type { Services } from "../services";

const HEARTBEAT_MS = 5000;

const EventId = z.string().regex(/^\d{1,15}$/, "must be the id of an event");

const EventQuery = z.strictObject({
  job: z.string().optional().describe("Only this job's events, and the gates'."),
  text: z.enum(["0", "1"]).optional().describe("1 adds live text."),
  after: EventId.optional().describe("The last event seen. A Last-Event-ID header takes precedence."),
});

const ResumeHeaders = z.object({ "Last-Event-ID": EventId.optional() });

function formatServerSentEvent(item: FeedItem): string {
  const id = "id" in item ? `id: ${item.id}\n` : "";
  return `event: ${item.type}\ndata: ${JSON.stringify(item)}\n${id}\n`;
}

export function addEventRoutes(router: Router, services: Services): void {
  router.addStream(
    {
      method: "get",
      path: "/events",
      access: "read",
      summary: "Follow events as they happen",
      query: EventQuery,
      response: z.union([FeedEvent, LiveText]),
      streamContentType: "text/event-stream",
    },
    async ({ jobs, query, request }, context) => {
      const header = validate(ResumeHeaders, {
        "Last-Event-ID": request.header("last-event-id") || undefined,
      });
      const cursor = header["Last-Event-ID"] ?? query.after;
      const after = cursor === undefined ? undefined : Number(cursor);
      const disconnectController = createDisconnectController(context);
      const items = await jobs.events({
        job: query.job,
        text: query.text === "1",
        after,
        signal: disconnectController.signal,
      });
      // A revoked or expired token must receive no further events.
      const reauthenticate = async () => void (await authenticate(request, services));

      for (const [name, value] of Object.entries(EVENT_STREAM_HEADERS)) context.header(name, value);
      return stream(context, async (output) => {
        let lastId = 0;
        // The id lets a client that has received no recent event still resume from the point of disconnection.
        const writeComment = (text: string) =>
          output.write(`: ${text}\nid: ${Math.max(items.cursor, lastId)}\n\n`);
        const sendHeartbeat = () => reauthenticate().then(() => writeComment("heartbeat"));
        const heartbeatTimer = setInterval(
          () => sendHeartbeat().catch(() => disconnectController.abort()),
          HEARTBEAT_MS,
        );
        const removeListener = services.tokens.revocations.addListener(() => {
          reauthenticate().catch(() => disconnectController.abort());
        });
        try {
          await writeComment("connected");
          for await (const item of items) {
            await reauthenticate();
            if ("id" in item) lastId = item.id;
            await output.write(formatServerSentEvent(item));
          }
        } catch (error) {
          // The stream ends without an error. The client receives the refusal and its HTTP status when it reconnects.
          if (!isRefusal(error)) services.onError(error, "event stream");
        } finally {
          clearInterval(heartbeatTimer);
          removeListener();
        }
      });
    },
  );
}
