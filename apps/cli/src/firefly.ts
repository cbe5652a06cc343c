#!/usr/bin/env node
import { engines } from "../../../package.json";

// npm only warns about an older Node version, on which the program would fail with obscure errors.
const minNodeVersion = engines.node.slice(">=".length);

function toVersionNumber(version: string): number {
  const [major = 0, minor = 0] = version.split(".").map(Number);
  return major * 1000 + minor;
}

// The exit code stays 1 unless the program runs to completion.
process.exitCode = 1;

if (toVersionNumber(process.versions.node) >= toVersionNumber(minNodeVersion)) {
  void import("./program").then(async ({ runProgram }) => {
    process.exitCode = await runProgram(process.argv.slice(2));
  });
} else {
  console.error(
    `error: Firefly needs Node ${minNodeVersion} or later, and this is Node ${process.versions.node}.`,
  );
}
