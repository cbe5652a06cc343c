// A preload for `node --require`, which writes the compile cache at exit.
// Node caches a module right after compiling it, when its functions have no bytecode yet. A second `require` of the
// same source reuses V8's in-memory script, so that entry includes each function that the process has called.
const { enableCompileCache, flushCompileCache } = require("node:module");

process.once("exit", () => {
  enableCompileCache(process.env.COMPILE_CACHE_DIRECTORY);
  for (const { filename } of Object.values(require.cache)) {
    if (filename === __filename || filename === process.argv[1]) continue;
    delete require.cache[filename];
    require(filename);
  }
  flushCompileCache();
});
