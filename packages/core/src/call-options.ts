import type { ResolveTarget } from "./resolve-target";

export interface WriteOptions {
  /** A repeat of the call with the same key changes nothing, and returns the same job. */
  idempotencyKey?: string;
}

export interface SubmitOptions extends WriteOptions {
  /** Resolves the job's profile and directory, or throws a `Refusal`. The default takes them from the request. */
  resolveTarget?: ResolveTarget;
}

export interface WaitOptions {
  /** After this long, or once `signal` aborts, the job is returned in its current state. */
  timeoutMs?: number;
  signal?: AbortSignal;
}
