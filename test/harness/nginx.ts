import { readFileSync, writeFileSync } from "node:fs";
import { userInfo } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { execa } from "execa";
import { onTestFinished } from "vitest";
import { findProgram } from "./find-program";
import type { Firefly } from "./firefly";
import { REPOSITORY } from "./install";

export const NGINX: string | undefined = findProgram("nginx", ["/usr/sbin"]);

export type Edit = readonly [from: string, to: string];

function readDocumentedExample(page: string, edits: readonly Edit[]): string {
  let example = /```nginx\n(.*?)```/s.exec(readFileSync(join(REPOSITORY, page), "utf8"))?.[1] ?? "";
  for (const [from, to] of edits) {
    if (!example.includes(from)) throw new Error(`The docs' nginx example no longer has "${from}".`);
    example = example.replaceAll(from, () => to);
  }
  return example;
}

/**
 * Runs nginx on loopback with the example config from `page`, after applying `edits`. Resolves with the path of its
 * certificate.
 */
export async function startNginx(
  firefly: Firefly,
  port: number,
  edits: readonly Edit[],
  page = "docs/agents.md",
): Promise<string> {
  const directory = firefly.sandbox.createDirectory("nginx");
  const requestArgs = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=firefly-test";
  const outputArgs = "-addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem";
  await execa("openssl", `${requestArgs} ${outputArgs}`.split(" "), { cwd: directory });

  const example = readDocumentedExample(page, [
    ["listen 443", `listen 127.0.0.1:${port}`],
    ["/etc/ssl/firefly", directory],
    ...edits,
  ]);
  const tempPathDirectives = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (moduleName) => `${moduleName}_temp_path ${moduleName};`,
  );
  writeFileSync(
    join(directory, "nginx.conf"),
    `daemon off; user ${userInfo().username}; pid nginx.pid; error_log stderr notice; events {}
     http { access_log off; ${tempPathDirectives.join(" ")} ${example} }`,
  );

  const nginx = execa(NGINX ?? "nginx", ["-p", directory, "-c", "nginx.conf", "-e", "stderr"], {
    reject: false,
  });
  onTestFinished(async () => {
    nginx.kill();
    await nginx;
  });
  await new Promise<void>((resolve, reject) => {
    createInterface(nginx.stderr).on("line", (line) => line.includes("start worker process") && resolve());
    nginx.then(({ stderr }) => reject(new Error(`nginx did not start: ${stderr}`)));
  });
  return join(directory, "fullchain.pem");
}
