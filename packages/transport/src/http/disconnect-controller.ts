import type { HttpBindings } from "@hono/node-server";
import type { Context } from "hono";

/**
 * Returns a controller that aborts when the response closes. A close before the response is sent means that the client
 * disconnected.
 */
export function createDisconnectController(context: Context<{ Bindings: HttpBindings }>): AbortController {
  const controller = new AbortController();
  const { outgoing } = context.env;
  if (outgoing.destroyed) controller.abort();
  outgoing.once("close", () => controller.abort());
  return controller;
}
