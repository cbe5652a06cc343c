packages:
  - apps/*
  - packages/*
  - bench
  - test

# `pnpm start` and `pnpm test` work from a fresh clone because they install first.
verifyDepsBeforeRun: install
engineStrict: true
savePrefix: ""
shellEmulator: true
updateNotifier: false

catalog:
  "@modelcontextprotocol/client": 2.6.0
  "@modelcontextprotocol/server": 2.6.0
  lru-cache: 11.6.15
  playwright-core: 1.66.1
  zod: 4.7.4

# No dependency runs an install script.
allowBuilds:
  esbuild: false

# pnpm holds back a release for its first day, unless it is listed here.
minimumReleaseAgeExclude:
  - zod@4.7.4
