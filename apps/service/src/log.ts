import { basename, dirname } from "node:path";
import { finished } from "node:stream";
import { redactSecrets } from "@firefly/api";
import type { Store } from "@firefly/store";
import { type Logger, pino } from "pino";
import { createStream, type RotatingFileStream } from "rotating-file-stream";

export const MAX_LOG_MIB = 5;

export interface ServiceLog {
  log: Logger;
  close(): Promise<void>;
}

/**
 * Opens the service log, which contains ids, states and errors, but never a prompt, a result or a token. One rotated
 * file is kept.
 */
export function openLog(path: string): ServiceLog {
  let file: RotatingFileStream | undefined;
  function openStream(): RotatingFileStream {
    const stream = createStream(basename(path), {
      path: dirname(path),
      size: `${MAX_LOG_MIB}M`,
      rotate: 1,
      mode: 0o600,
    });
    // A full disk ends the stream. That must not stop the service, so the next write reopens the stream.
    return stream.on("error", () => {
      if (file === stream) file = undefined;
    });
  }
  function write(line: string): void {
    file ??= openStream();
    file.write(redactSecrets(line));
  }
  return {
    log: pino({ base: undefined, timestamp: pino.stdTimeFunctions.isoTime }, { write }),
    close: () => new Promise((resolve) => (file ? finished(file.end(), () => resolve()) : resolve())),
  };
}

const HIGH_FREQUENCY_EVENTS = new Set([
  "job.activity",
  "job.queued",
  "message.stored",
  "message.acknowledged",
]);

export function logEvents(store: Store, log: Logger): void {
  store.onReactionError = (err, { body }) => log.error({ err, event: body }, "event handler failed");
  store.afterCommit((events) => {
    for (const { body } of events) {
      const { type, ...details } = body;
      if (!HIGH_FREQUENCY_EVENTS.has(type)) log.info(details, type);
    }
  });
}
