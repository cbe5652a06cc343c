// Preloaded into a command. Sends it INJECT_SIGNAL at the first call of the fs function INJECT_CALL
// that has an argument ending in INJECT_PATH, and never completes that call.
const fs = require("node:fs");

const { INJECT_CALL, INJECT_PATH, INJECT_SIGNAL } = process.env;
const api = INJECT_CALL.endsWith("Sync") ? fs : fs.promises;
const original = api[INJECT_CALL];

api[INJECT_CALL] = (...args) => {
  if (!args.some((arg) => String(arg).endsWith(INJECT_PATH))) return original(...args);
  process.kill(process.pid, INJECT_SIGNAL);
  // The timer keeps the event loop running until the signal is handled.
  return new Promise(() => setInterval(() => {}, 60_000));
};
