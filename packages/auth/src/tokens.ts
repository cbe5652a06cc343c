import { randomUUID } from "node:crypto";
import { isAbsolute } from "node:path";
import {
  type ChatTokenRequest,
  createFieldRefusal,
  type NewToken,
  parseDuration,
  Refusal,
  type Rotated,
  type Ticket,
  type Token,
  type TokenRequest,
  toIsoTime,
} from "@firefly/api";
import { resolveRealDirectory } from "@firefly/api/node";
import type { Clock } from "@firefly/core/internal";
import type { Store, TokenRow } from "@firefly/store";
import type { Caller } from "./caller";
import {
  assertChatNotRevoked,
  createChatTokenRow,
  deleteChatAgentKeys,
  findActiveToken,
  invalidateChatSecretsOnRotation,
} from "./chat-tokens";
import { ConsoleAccess } from "./console";
import { Owner, type OwnerFile } from "./owner";
import { emitRevocation, Revocations } from "./revocations";
import { generateSecret, hashSecret } from "./secrets";
import { TurnTokens } from "./turn-tokens";

function toToken({ hash: _, createdAt, expiresAt, revokedAt, ...token }: TokenRow): Token {
  return {
    ...token,
    scopes: [...token.scopes],
    profiles: [...token.profiles],
    dirs: [...token.dirs],
    on: [...token.on],
    createdAt: toIsoTime(createdAt),
    expiresAt: toIsoTime(expiresAt),
    revokedAt: toIsoTime(revokedAt),
  };
}

function resolveGrantedDirectory(path: string): string {
  if (!isAbsolute(path)) throw createFieldRefusal("INVALID_REQUEST", "dirs", "must be absolute paths");
  return resolveRealDirectory(path);
}

/** Returns the active token with this id or name, or else the newest revoked one. */
function resolveToken(tokens: readonly TokenRow[], idOrName: string): TokenRow {
  const matching = tokens.filter(({ id, name }) => id === idOrName || name === idOrName);
  const token = matching.find(({ revokedAt }) => revokedAt === null) ?? matching.at(-1);
  if (token) return token;
  throw new Refusal("NOT_FOUND", "No token has that id or name.", {
    suggestedActions: [{ code: "list_tokens" }],
  });
}

/** The profiles and targets that the config currently allows chats to use. */
export type ChatGrant = Pick<Token, "profiles" | "on">;

/** Authenticates bearer tokens, and manages the application tokens that the owner creates. */
export class Tokens {
  readonly console: ConsoleAccess;
  readonly revocations: Revocations;
  private readonly turnTokens: TurnTokens;

  static async open(
    store: Store,
    clock: Clock,
    ownerFile: OwnerFile,
    getChatGrant: () => ChatGrant = () => ({ profiles: [], on: [] }),
  ): Promise<Tokens> {
    // Register this before `Owner.open`, which rotates the token if its file was replaced.
    invalidateChatSecretsOnRotation(store);
    return new Tokens(
      store,
      clock,
      await Owner.open(store, clock, ownerFile),
      ownerFile.machine,
      getChatGrant,
    );
  }

  private constructor(
    private readonly store: Store,
    private readonly clock: Clock,
    private readonly owner: Owner,
    private readonly machine: string | undefined,
    private readonly getChatGrant: () => ChatGrant,
  ) {
    this.console = new ConsoleAccess(store, clock, owner);
    this.revocations = new Revocations(store);
    this.turnTokens = new TurnTokens(store, owner);
  }

  /** Replaces the owner's token on every instance. The old tokens become invalid immediately. */
  async rotateOwner(): Promise<Rotated> {
    return { tokenPath: await this.owner.rotate() };
  }

  async authenticate(secret: string): Promise<Caller> {
    const sessionCaller = await this.console.authenticateSession(secret);
    if (sessionCaller) return sessionCaller;
    // Only hashes are compared, so comparison timing reveals nothing about a secret.
    const hash = hashSecret(secret);
    const token = hash === this.owner.hash ? undefined : await this.store.read.tokens.findByHash(hash);
    if (!token) {
      if (await this.owner.isToken(hash)) return { kind: "owner" };
      throw new Refusal("UNAUTHORIZED", "This token is not recognized.");
    }
    if (token.revokedAt !== null)
      throw new Refusal("UNAUTHORIZED", "This token was revoked. Ask the owner for a new one.");
    if (token.expiresAt !== null && token.expiresAt <= this.clock.now()) {
      throw new Refusal("UNAUTHORIZED", "This token has expired. Ask the owner for a new one.");
    }
    return { kind: "application", token: this.toEffectiveToken(token) };
  }

  async create(request: TokenRequest & { profiles: string[] }): Promise<NewToken> {
    const secret = generateSecret("ffa_");
    const now = this.clock.now();
    const lifetimeMs = request.expires ? parseDuration(request.expires) : null;
    const row: TokenRow = {
      id: randomUUID(),
      name: request.name,
      hash: hashSecret(secret),
      scopes: [...new Set(request.scopes)],
      profiles: request.profiles,
      dirs: (request.dirs ?? []).map(resolveGrantedDirectory),
      on: request.on ?? [],
      isChat: false,
      createdAt: now,
      expiresAt: lifetimeMs === null ? null : now + lifetimeMs,
      revokedAt: null,
    };
    await this.store.write(async (tx) => {
      if (findActiveToken(await tx.tokens.list(), row.name)) {
        throw new Refusal(
          "NAME_TAKEN",
          `A token named "${row.name}" exists. Revoke it first, or choose another name.`,
        );
      }
      await tx.tokens.insert(row);
    });
    return { ...toToken(row), token: secret };
  }

  /**
   * Returns the token for chats in `dir`. All chats in a directory share one token, and therefore see the same jobs,
   * until the owner revokes it.
   */
  issueChatToken({ dir, renews }: ChatTokenRequest): Promise<NewToken> {
    const dirs = dir === undefined ? [] : [resolveGrantedDirectory(dir)];
    const sqliteName = ["mcp", ...dirs].join(" in ");
    const name = sqliteName + (this.machine ? ` on ${this.machine}` : "");
    return this.store.write(async (tx) => {
      const tokens = await tx.tokens.list();
      const active = findActiveToken(tokens, name);
      if (active && !active.isChat)
        throw new Refusal("NAME_TAKEN", `A token named "${name}" exists. Revoke it first.`);
      assertChatNotRevoked(tokens, name);
      assertChatNotRevoked(tokens, tokens.find(({ id }) => id === renews)?.name ?? name);
      // A revocation from before `firefly migrate` has a name with no machine.
      if (!active) assertChatNotRevoked(tokens, sqliteName);
      const token = active ?? createChatTokenRow({ name, dirs }, this.clock.now());
      const secret = this.owner.deriveSecret("ffa_", token.id);
      const row = { ...token, hash: hashSecret(secret) };
      await (active ? tx.tokens.setHash(row) : tx.tokens.insert(row));
      return { ...this.toEffectiveToken(row), token: secret };
    });
  }

  /** Returns a token that identifies the attempt `ticket`. Every instance accepts it. */
  issueAttemptToken(ticket: Ticket): string {
    return this.turnTokens.signTicket(ticket);
  }

  /** Returns the attempt that `secret` identifies, or undefined if `secret` is not a valid attempt token. */
  verifyAttemptToken(secret: string): Promise<Ticket | undefined> {
    return this.turnTokens.verifyToken(secret);
  }

  async list(): Promise<Token[]> {
    return (await this.store.read.tokens.list()).map((token) => this.toEffectiveToken(token));
  }

  revoke(idOrName: string): Promise<Token> {
    return this.store.write(async (tx) => {
      const token = resolveToken(await tx.tokens.list(), idOrName);
      if (token.revokedAt !== null) return this.toEffectiveToken(token);
      const now = this.clock.now();
      const revoked = { ...token, revokedAt: now };
      await tx.tokens.revoke(revoked);
      if (token.isChat) await deleteChatAgentKeys(tx, token.name, now);
      emitRevocation(tx, now);
      return this.toEffectiveToken(revoked);
    });
  }

  /**
   * Undoes the revocation of a directory's chat token. The chats get a new token, and the revoked secret stays invalid.
   */
  restore(idOrName: string): Promise<Token> {
    return this.store.write(async (tx) => {
      const tokens = await tx.tokens.list();
      const token = resolveToken(tokens, idOrName);
      if (!token.isChat) {
        throw new Refusal(
          "STATE_CONFLICT",
          `"${token.name}" is an application's token, and only a chat's can be restored.`,
          { suggestedActions: [{ code: "create_token" }] },
        );
      }
      const active = findActiveToken(tokens, token.name);
      if (active) return this.toEffectiveToken(active);
      const restored = createChatTokenRow(token, this.clock.now());
      await tx.tokens.insert(restored);
      return this.toEffectiveToken(restored);
    });
  }

  private toEffectiveToken(token: TokenRow): Token {
    return toToken(token.isChat ? { ...token, ...this.getChatGrant() } : token);
  }
}
