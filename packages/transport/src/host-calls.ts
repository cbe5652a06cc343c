import {
  Claim,
  ClaimCall,
  type Directives,
  FinishCall,
  type HostCalls,
  isRefusal,
  ObserveCall,
  RenewCall,
} from "@firefly/api";
import type { HostOptions, Queue } from "@firefly/core";
import type { z } from "zod";

export const HOST_BODIES = {
  claim: ClaimCall,
  renew: RenewCall,
  observe: ObserveCall,
  finish: FinishCall,
} as const;

export type HostCallName = keyof HostCalls;
export type HostBody<Name extends HostCallName> = z.output<(typeof HOST_BODIES)[Name]>;

interface HostCallContext {
  queue: Queue;
  host: HostOptions;
  /** Aborts when the caller no longer waits for the response. */
  signal: AbortSignal;
}

const CONTINUE_DIRECTIVES: Directives = { stop: null, decisions: [] };

/**
 * Converts STALE_FENCE into a `fenced` stop directive, because a client stops permanently on a 409 while a stale fence
 * affects only one attempt.
 */
async function catchStaleFence(call: Promise<Directives>): Promise<Directives> {
  return call.catch((error) => {
    if (isRefusal(error, "STALE_FENCE")) return { stop: "fenced", decisions: [] };
    throw error;
  });
}

/** The network handlers of the host protocol, shared by devices and chats. */
export const HOST_CALLS: {
  [Name in HostCallName]: (caller: HostCallContext, body: HostBody<Name>) => Promise<HostCalls[Name][1]>;
} = {
  async claim({ queue, host, signal }, { key, waitSeconds, interactive }) {
    const connection = queue.connect({ isInteractive: interactive, ...host });
    const claim = await connection.claim({ waitMs: waitSeconds * 1000, signal }, key);
    // `Claim.parse` strips the fields that apply only to this machine.
    return { claim: claim && Claim.parse(claim), leaseSeconds: (host.leaseMs ?? 0) / 1000 };
  },

  async renew({ queue, host, signal }, { ticket, known, waitSeconds }) {
    const connection = queue.connect(host);
    if (!ticket) return { ...CONTINUE_DIRECTIVES, claimable: await queue.listClaimable(host) };
    return catchStaleFence(connection.renew(ticket, { waitMs: waitSeconds * 1000, signal }, known));
  },

  observe: ({ queue, host }, { ticket, batch, observations }) =>
    catchStaleFence(
      queue
        .connect(host)
        .observe(ticket, batch, observations)
        .then(() => CONTINUE_DIRECTIVES),
    ),

  finish: ({ queue, host }, { ticket, ending }) =>
    catchStaleFence(
      queue
        .connect(host)
        .finish(ticket, ending)
        .then(() => CONTINUE_DIRECTIVES),
    ),
};
