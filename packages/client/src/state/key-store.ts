import { createPrivateKey, generateKeyPairSync, type KeyObject, randomUUID } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { sha256 } from "@firefly/auth/proof";
import { ClientError, getErrorMessage } from "../errors";
import { parseObject } from "../json";
import { isUuid } from "./config";
import { readIfExists, writeJson, writeJsonOnce } from "./files";

export interface Credential {
  code: string;
  key: KeyObject;
  installation: string;
}

/** The credential that an agent currently uses. */
export interface Enrollment {
  credentialId: string;
  code: string;
  isBound: boolean;
}

export interface Session {
  id: string;
  generation: number;
}

function getDefaultStateDir(): string {
  const { FIREFLY_CLIENT_DIR, LOCALAPPDATA, XDG_STATE_HOME } = process.env;
  if (FIREFLY_CLIENT_DIR) return FIREFLY_CLIENT_DIR;
  const platformDirectories: Partial<Record<NodeJS.Platform, string>> = {
    win32: LOCALAPPDATA,
    darwin: join(homedir(), "Library", "Application Support"),
  };
  return join(
    platformDirectories[process.platform] || XDG_STATE_HOME || join(homedir(), ".local", "state"),
    "firefly-client",
  );
}

/**
 * The private state for one origin. Several processes use it at once, with no lock:
 *
 *     AGENT_ID.json                          the enrollment
 *     CREDENTIAL_ID/key.json                 written once
 *     CREDENTIAL_ID/session.GENERATION.ID    the highest generation is the current one
 */
export class KeyStore {
  readonly directory: string;

  constructor(origin: string, stateDir: string = getDefaultStateDir()) {
    this.directory = join(stateDir, sha256(origin).slice(0, 32));
  }

  /** Generates a key for `credentialId` unless one exists, and returns whether it generated one. */
  ensureKey(credentialId: string): boolean {
    const key = generateKeyPairSync("ed25519").privateKey.export({ type: "pkcs8", format: "pem" });
    return this.withStateErrors(() => {
      mkdirSync(join(this.directory, credentialId), { recursive: true, mode: 0o700 });
      return writeJsonOnce(this.getKeyPath(credentialId), { key, installation: randomUUID() });
    });
  }

  readCredential(credentialId: string, code: string): Credential {
    const path = this.getKeyPath(credentialId);
    return this.withStateErrors(() => {
      const { key, installation } = parseObject(readFileSync(path, "utf8")) ?? {};
      if (typeof key !== "string" || typeof installation !== "string") throw new Error(`${path} is corrupt`);
      return { code, key: createPrivateKey(key), installation };
    });
  }

  deleteCredential(credentialId: string): void {
    this.withStateErrors(() => rmSync(join(this.directory, credentialId), { recursive: true, force: true }));
  }

  readEnrollment(agentId: string): Enrollment | undefined {
    const text = this.withStateErrors(() =>
      readIfExists(() => readFileSync(this.getEnrollmentPath(agentId), "utf8")),
    );
    const { credentialId, code, isBound } = parseObject(text ?? "") ?? {};
    return isUuid(credentialId)
      ? { credentialId, code: String(code), isBound: isBound !== false }
      : undefined;
  }

  /** Stores `enrollment`, and only then deletes the agent's previous key. */
  enroll(agentId: string, enrollment: Enrollment): void {
    const previousCredentialId = this.readEnrollment(agentId)?.credentialId;
    this.withStateErrors(() => writeJson(this.getEnrollmentPath(agentId), enrollment));
    if (previousCredentialId && previousCredentialId !== enrollment.credentialId)
      this.deleteCredential(previousCredentialId);
  }

  findLatestSession(credentialId: string): Session | undefined {
    return this.listSessions(credentialId)[0];
  }

  /**
   * Each session has its own file, so a slow process cannot restore an older session. `endedSessions` were stored
   * before `session` was requested, and are deleted regardless of generation, since a restored service reuses
   * generation numbers.
   */
  saveSession(credentialId: string, session: Session, endedSessions: readonly Session[]): void {
    const getSessionPath = ({ generation, id }: Session) =>
      join(this.directory, credentialId, `session.${generation}.${id}`);
    const removeSession = (oldSession: Session) =>
      this.withStateErrors(() => rmSync(getSessionPath(oldSession), { force: true }));
    this.withStateErrors(() => writeJson(getSessionPath(session), {}));
    for (const oldSession of endedSessions) removeSession(oldSession);
    for (const superseded of this.listSessions(credentialId).slice(1)) removeSession(superseded);
  }

  /** Returns the stored sessions, newest first. */
  listSessions(credentialId: string): Session[] {
    const names =
      this.withStateErrors(() => readIfExists(() => readdirSync(join(this.directory, credentialId)))) ?? [];
    const sessions = names.flatMap((name) => {
      const [, generation, id] = /^session\.(\d+)\.([\da-f-]+)$/.exec(name) ?? [];
      return id ? [{ id, generation: Number(generation) }] : [];
    });
    return sessions.sort((a, b) => b.generation - a.generation);
  }

  private getKeyPath(credentialId: string): string {
    return join(this.directory, credentialId, "key.json");
  }

  private getEnrollmentPath(agentId: string): string {
    return join(this.directory, `${agentId}.json`);
  }

  private withStateErrors<Result>(operation: () => Result): Result {
    try {
      return operation();
    } catch (error) {
      throw new ClientError(
        "BAD_STATE",
        `Cannot use the keys in ${this.directory} (${getErrorMessage(error)}). Check its permissions and free space, ` +
          "or name another directory in FIREFLY_CLIENT_DIR. For a lost key, the owner runs: firefly agent replace NAME",
      );
    }
  }
}
