import type { Socket } from "node:net";

const LINGER_MS = 5000;

/**
 * After the last response Node destroys the socket. That resets a connection whose client is still sending, so the
 * client never reads the error response. This closes only the write side instead, and discards further input for up to
 * `LINGER_MS`.
 */
export function lingerOnClose(socket: Socket): void {
  socket.destroySoon = () => {
    if (socket.destroyed) return;
    const timer = setTimeout(() => socket.destroy(), LINGER_MS);
    socket.once("close", () => clearTimeout(timer)).end();
  };
}
