import { type ConsoleSession, Refusal, toIsoTime } from "@firefly/api";
import type { Clock } from "@firefly/core/internal";
import type { ChallengeRow, Store } from "@firefly/store";
import type { Caller } from "./caller";
import type { Owner } from "./owner";
import { emitRevocation } from "./revocations";
import { generateSecret, hashSecret } from "./secrets";

const LINK_PREFIX = "ffl_";
const LINK_LIFETIME_MS = 5 * 60 * 1000;
const SESSION_PREFIX = "ffc_";
const SESSION_LIFETIME_MS = 30 * 24 * 60 * 60 * 1000;
/** The maximum number of sessions in one chain. Each costs one read per request. */
const MAX_SESSION_DEPTH = 8;

/**
 * Signs the owner in to the console. The `credentialId` of a link or a session is the hash of its issuer: an owner's
 * token or another session. It is valid only while its whole chain of issuers is, and expires no later than they do.
 */
export class ConsoleAccess {
  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
    private readonly owner: Owner,
  ) {}

  async issueCode(issuer: Caller): Promise<{ code: string; expiresAt: string }> {
    const { token, expiresAt } = await this.issue(LINK_PREFIX, LINK_LIFETIME_MS, issuer);
    return { code: token, expiresAt };
  }

  isCode(secret: string): boolean {
    return secret.startsWith(LINK_PREFIX);
  }

  /** Deletes the link, and returns a caller that acts for the link's issuer. */
  async consumeCode(code: string): Promise<Caller> {
    const link = await this.store.write((tx) => tx.credentials.takeChallenge(hashSecret(code)));
    if (this.isUnexpired(link) && (await this.findSessionChain(link.credentialId)))
      return { kind: "owner", issuerHash: link.credentialId };
    throw new Refusal("UNAUTHORIZED", "This sign-in link was used already, or has expired.", {
      suggestedActions: [{ code: "create_sign_in_link" }],
    });
  }

  openSession(issuer: Caller): Promise<ConsoleSession> {
    return this.issue(SESSION_PREFIX, SESSION_LIFETIME_MS, issuer);
  }

  /** Deletes the session, which invalidates every link and session that descends from it. */
  async closeSession(secret: string): Promise<void> {
    if (!secret.startsWith(SESSION_PREFIX)) {
      throw new Refusal("INVALID_REQUEST", "This token is not a console's session.", {
        suggestedActions: [{ code: "rotate_owner_token" }],
      });
    }
    await this.store.write(async (tx) => {
      await tx.credentials.takeChallenge(hashSecret(secret));
      emitRevocation(tx, this.clock.now());
    });
  }

  /** Returns undefined unless `secret` is the token of a valid session. */
  async authenticateSession(secret: string): Promise<Caller | undefined> {
    if (!secret.startsWith(SESSION_PREFIX)) return undefined;
    const hash = hashSecret(secret);
    const session = await this.store.read.credentials.findChallenge({ hash });
    if (!this.isUnexpired(session) || !(await this.findSessionChain(session.credentialId))) return undefined;
    return { kind: "owner", isConsole: true, issuerHash: hash };
  }

  private async issue(prefix: string, lifetimeMs: number, issuer: Caller): Promise<ConsoleSession> {
    const credentialId = (issuer.kind === "owner" && issuer.issuerHash) || this.owner.hash;
    const chain = await this.findSessionChain(credentialId);
    if (!chain) throw new Refusal("UNAUTHORIZED", "This console session has ended.");
    if (chain.length >= MAX_SESSION_DEPTH) {
      throw new Refusal(
        "FORBIDDEN",
        `This session is at depth ${MAX_SESSION_DEPTH}, the maximum, and cannot issue another.`,
        { suggestedActions: [{ code: "create_sign_in_link" }] },
      );
    }
    const token = generateSecret(prefix);
    const now = this.clock.now();
    const expiresAt = Math.min(now + lifetimeMs, ...chain.map((session) => session.expiresAt));
    await this.store.write((tx) =>
      tx.credentials.addChallenge({ hash: hashSecret(token), credentialId, expiresAt }, now),
    );
    return { token, expiresAt: toIsoTime(expiresAt) };
  }

  /** Returns the sessions from `issuerHash` up to an owner's token, or undefined if any issuer is no longer valid. */
  private async findSessionChain(issuerHash: string): Promise<ChallengeRow[] | undefined> {
    if (await this.owner.isToken(issuerHash)) return [];
    const session = await this.store.read.credentials.findChallenge({ hash: issuerHash });
    if (!this.isUnexpired(session)) return undefined;
    const ancestors = await this.findSessionChain(session.credentialId);
    return ancestors && [session, ...ancestors];
  }

  private isUnexpired(row: ChallengeRow | undefined): row is ChallengeRow {
    return row !== undefined && row.expiresAt > this.clock.now();
  }
}
