// Preloaded into a process. Appends the URL of each incoming request, and the arguments and environment of each child
// process, to `WITNESS_FILE` as JSON lines.
const { ChildProcess } = require("node:child_process");
const { subscribe } = require("node:diagnostics_channel");
const { appendFileSync } = require("node:fs");

const appendRecord = (record) => appendFileSync(process.env.WITNESS_FILE, `${JSON.stringify(record)}\n`);

subscribe("http.server.request.start", ({ request }) => appendRecord({ url: request.url }));

const { spawn } = ChildProcess.prototype;
ChildProcess.prototype.spawn = function (options) {
  appendRecord({ args: options.args, env: options.envPairs });
  return spawn.call(this, options);
};
