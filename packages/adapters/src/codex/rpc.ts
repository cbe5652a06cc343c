import type { Child, LineHandlers } from "@firefly/system";
import { z } from "zod";
import { toLenientOptional } from "../lenient-schemas";

const Envelope = z.object({
  id: z.union([z.number(), z.string()]).optional(),
  method: z.string().optional(),
  params: z.unknown().optional(),
  result: z.unknown().optional(),
  error: toLenientOptional(z.object({ message: z.string() })),
});

/** Notifies that the server no longer awaits the response to one of its requests, whether or not it received one. */
const REQUEST_RESOLVED_METHOD = "serverRequest/resolved";

const METHOD_NOT_FOUND = -32601;

export class RpcError extends Error {}

export interface RpcHandlers extends Pick<LineHandlers, "onTruncated"> {
  onNotification?(notification: { method: string; params: unknown }): void;
  /**
   * Handles a server request, and may call `respond` later. Returns a function that withdraws the request, or undefined
   * if `method` is unknown.
   */
  onRequest?(method: string, params: unknown, respond: (result: object) => void): (() => void) | undefined;
}

/** A client for the newline-delimited JSON-RPC protocol of `codex app-server`. */
export class Rpc {
  private readonly pendingCalls = new Map<unknown, (response: z.infer<typeof Envelope>) => void>();
  private readonly withdrawCallbacks = new Map<unknown, () => void>();
  private lastId = 0;

  constructor(
    private readonly child: Child,
    private readonly handlers: RpcHandlers = {},
  ) {
    child.onRecords({ onRecord: (record) => this.receive(record), onTruncated: handlers.onTruncated });
  }

  async call<Schema extends z.ZodType>(
    method: string,
    params: object,
    schema: Schema,
  ): Promise<z.output<Schema>> {
    const id = ++this.lastId;
    const responsePromise = new Promise<z.infer<typeof Envelope>>((resolve) =>
      this.pendingCalls.set(id, resolve),
    );
    this.child.send({ id, method, params });
    const { result, error } = await this.child.raceWithExit(responsePromise);
    if (error) throw new RpcError(error.message);
    const parsed = schema.safeParse(result);
    if (!parsed.success) throw new RpcError(`Codex returned an unrecognized response to ${method}.`);
    return parsed.data;
  }

  notify(method: string): void {
    this.child.send({ method });
  }

  /**
   * The server's request ids can collide with this client's, so only the presence of `method` distinguishes a request
   * from a response.
   */
  private receive(record: unknown): void {
    const message = Envelope.safeParse(record).data;
    if (!message) return;
    const { id, method, params } = message;
    if (method === undefined) {
      this.pendingCalls.get(id)?.(message);
      this.pendingCalls.delete(id);
    } else if (id === undefined) {
      if (method === REQUEST_RESOLVED_METHOD) this.withdraw(Object(params).requestId);
      else this.handlers.onNotification?.({ method, params });
    } else {
      const withdraw = this.handlers.onRequest?.(method, params, (result) => this.child.send({ id, result }));
      const error = { code: METHOD_NOT_FOUND, message: "Firefly does not handle this request." };
      if (withdraw) this.withdrawCallbacks.set(id, withdraw);
      else this.child.send({ id, error });
    }
  }

  private withdraw(requestId: unknown): void {
    this.withdrawCallbacks.get(requestId)?.();
    this.withdrawCallbacks.delete(requestId);
  }
}
