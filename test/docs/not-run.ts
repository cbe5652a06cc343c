/** The fenced blocks that docs.test.ts does not run, each as its page, a substring of the block, and the reason. */
export const NOT_RUN: readonly (readonly [page: string, holds: string, why: string])[] = [
  ["README.md", "pnpm@12.31.0 start", "It takes minutes. `pnpm test:install:full` starts a fresh clone."],
  [
    "docs/getting-started.md",
    "pnpm@12.31.0 start",
    "It takes minutes. `pnpm test:install:full` does the same.",
  ],
  ["docs/getting-started.md", "git+URL", "It takes minutes. `pnpm test:install:full` does the same."],
  ["docs/getting-started.md", ".tgz", "It needs the registry. `pnpm test:install` does the same."],
  ["docs/projects.md", "MERGE_HEAD", "It needs a conflict. merges.test.ts runs it on both CLIs."],
  ["docs/agents.md", "ssh -N", "It needs a second machine with an SSH server."],
  ["docs/agents.md", "proxy_pass", "client-transports.test.ts runs it on nginx."],
  ["docs/scaling.md", "proxy_pass", "cluster.postgres.test.ts runs it on nginx."],
  ["docs/scaling.md", "firefly migrate", "It needs PostgreSQL. migrate.postgres.test.ts takes these steps."],
  ["docs/start-at-login.md", "systemctl --user enable", "It would change the machine's own systemd."],
  ["docs/start-at-login.md", "launchctl bootstrap", "It needs macOS, and would change its launchd."],
  ["docs/performance.md", "pnpm bench", "It takes 35 minutes."],
  ["docs/architecture.md", "flowchart", "It is a diagram."],
];
