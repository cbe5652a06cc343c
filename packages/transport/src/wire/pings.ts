import type { WebSocket } from "ws";

/**
 * Responds to pings without buffering pongs for a client that does not read them. While a pong is unsent, only the
 * latest ping is kept.
 */
export function respondToPings(socket: WebSocket): void {
  let pendingPing: Buffer | undefined;
  let isSending = false;
  function sendPong(): void {
    isSending = pendingPing !== undefined;
    if (pendingPing) socket.pong(pendingPing, false, sendPong);
    pendingPing = undefined;
  }
  socket.on("ping", (data) => {
    pendingPing = data;
    if (!isSending) sendPong();
  });
}
