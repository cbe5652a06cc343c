# Upgrades one npm package, mends what that breaks, and writes the pull request's text.
#   firefly workflow run examples/upgrade-dependency.yaml --cwd ~/app --input package=zod --wait
name: upgrade-dependency
inputs: [package, version]
defaults: { version: latest }
worktree: true
setup: npm ci
steps:
  upgrade:
    prompt: |
      Upgrade the npm package {{ inputs.package }} to {{ inputs.version }}.
      Read its changelog, and adapt the code and the tests. Do not weaken a test to make it pass.
    allow: [npm install, npm view]
    check: npm test
    checkRetries: 3
  describe:
    needs: [upgrade]
    prompt: |
      Write a short pull request description of this upgrade: what changed, and what a reviewer should check.
      Change nothing. The notes of whoever did it: {{ steps.upgrade.result }}
