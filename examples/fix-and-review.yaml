# Claude fixes an issue until the tests pass, Codex reviews the change, and you decide on the follow-up.
#   firefly workflow run examples/fix-and-review.yaml --cwd ~/app --input issue="login fails" --wait
name: fix-and-review
inputs: [issue]
worktree: true
setup: npm ci
steps:
  fix:
    profile: claude
    prompt: "Fix this: {{ inputs.issue }}"
    check: npm test
    checkRetries: 2
  review:
    profile: codex
    needs: [fix]
    prompt: |
      Review the last commits on this branch for faults and missing tests. Change nothing.
      The author says: {{ steps.fix.result }}
  polish:
    needs: [review]
    approval: true
    prompt: "Act on this review: {{ steps.review.result }}"
    check: npm test
