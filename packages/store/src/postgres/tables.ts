import * as sqlite from "../sqlite/tables";
import { mirrorTable } from "./mirror";

export { schema } from "./mirror";

export const tokens = mirrorTable(sqlite.tokens);
export const ownerTokens = mirrorTable(sqlite.ownerTokens);
export const signingKeys = mirrorTable(sqlite.signingKeys);
export const chatAgents = mirrorTable(sqlite.chatAgents);
export const credentials = mirrorTable(sqlite.credentials);
export const sessions = mirrorTable(sqlite.sessions);
export const challenges = mirrorTable(sqlite.challenges);
export const notifications = mirrorTable(sqlite.notifications);
export const jobs = mirrorTable(sqlite.jobs);
export const messages = mirrorTable(sqlite.messages);
export const attempts = mirrorTable(sqlite.attempts);
export const audit = mirrorTable(sqlite.audit);
export const attachments = mirrorTable(sqlite.attachments);
export const events = mirrorTable(sqlite.events);
export const jobCounters = mirrorTable(sqlite.jobCounters);
export const gates = mirrorTable(sqlite.gates);
export const logins = mirrorTable(sqlite.logins);
export const archiveMarks = mirrorTable(sqlite.archiveMarks);
export const idempotencyKeys = mirrorTable(sqlite.idempotencyKeys);
export const agents = mirrorTable(sqlite.agents);
export const conversations = mirrorTable(sqlite.conversations);
export const relayMessages = mirrorTable(sqlite.relayMessages);
export const turns = mirrorTable(sqlite.turns);
export const instances = mirrorTable(sqlite.instances);
export const listenerSlots = mirrorTable(sqlite.listenerSlots);
export const requestCounts = mirrorTable(sqlite.requestCounts);
export const dependencies = mirrorTable(sqlite.dependencies);
export const workflows = mirrorTable(sqlite.workflows);
export const runs = mirrorTable(sqlite.runs);
export const runSnapshots = mirrorTable(sqlite.runSnapshots);
/** Indexed by `nonce`, because no instance has every nonce in memory. */
export const nonces = mirrorTable(sqlite.nonces, "nonce");
