import { formatAgentAddress } from "@firefly/api";
import type { HostOptions } from "@firefly/core";
import { type Clock, interruptLostAttempts } from "@firefly/core/internal";
import { getAgentById } from "@firefly/relay";
import type { AgentRow, CredentialRow, Store, Tx } from "@firefly/store";

/**
 * Manages enrolled agents as hosts of the queue. A host's id is its credential's id, so the host is lost when the
 * credential is revoked.
 */
export class Devices {
  private readonly credentialsByCall = new Map<AbortController, CredentialRow>();

  constructor(
    store: Store,
    private readonly clock: Clock,
    private readonly leaseMs: number,
  ) {
    store.react(async (tx, events) => {
      for (const { body } of events)
        if (body.type === "agent.changed") await this.dropLostHosts(tx, body.agentId);
    });
    // A pending claim must not get a job after another instance has revoked its access. A caller that is aborted
    // needlessly just retries.
    store.afterPeerCommit((events, isAfterGap) => {
      const changedAgentIds = events.flatMap(({ body }) =>
        body.type === "agent.changed" ? body.agentId : [],
      );
      for (const [call, { agentId }] of this.credentialsByCall)
        if (isAfterGap || changedAgentIds.includes(agentId)) call.abort();
    });
  }

  /**
   * Call this in the transaction that authenticates a call. `call` is aborted if the credential is revoked before the
   * call ends.
   */
  admit(agent: AgentRow, credential: CredentialRow, call: AbortController): HostOptions {
    if (!call.signal.aborted) this.credentialsByCall.set(call, credential);
    call.signal.addEventListener("abort", () => this.credentialsByCall.delete(call));
    const address = formatAgentAddress(agent);
    return { id: credential.id, name: address, on: address, leaseMs: this.leaseMs };
  }

  private async dropLostHosts(tx: Tx, agentId: string): Promise<void> {
    const address = formatAgentAddress(await getAgentById(tx, agentId));
    const validCredentialIds = new Set((await tx.credentials.listActive(agentId)).map(({ id }) => id));
    for (const [call, credential] of this.credentialsByCall) {
      if (credential.agentId === agentId && !validCredentialIds.has(credential.id)) call.abort();
    }
    await interruptLostAttempts(
      tx,
      ({ on, live }) => on === address && !validCredentialIds.has(live.hostId),
      this.clock.now(),
    );
  }
}
