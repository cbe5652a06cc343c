import type { NewEvent, PackedEvent } from "../values";

// Unpacked events would be a third of all the data that a job writes. Most events only report a job's new state, and
// are stored as a tuple.

export function packEvent({ at, dueAt, application, body }: NewEvent): PackedEvent {
  if (!("state" in body) || body.reason || dueAt || application)
    return { at, dueAt: dueAt ?? undefined, application, body };
  return [at, body.jobId, body.state];
}

export function unpackEvent(packedEvent: PackedEvent): NewEvent {
  if (!Array.isArray(packedEvent)) return packedEvent;
  const [at, jobId, state] = packedEvent;
  return { at, body: { type: `job.${state}`, jobId, state, reason: null } };
}
