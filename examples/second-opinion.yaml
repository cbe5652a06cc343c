# Both CLIs answer a question about your code without seeing each other's answer. The verdict is JSON.
#   firefly workflow run examples/second-opinion.yaml --cwd ~/app --input question="is the cache safe?" --wait
name: second-opinion
inputs: [question]
worktree: true
steps:
  claude:
    profile: claude
    prompt: &question |
      Answer from the code in this repository, and cite files and lines. Change nothing.
      {{ inputs.question }}
  codex:
    profile: codex
    prompt: *question
  verdict:
    needs: [claude, codex]
    prompt: |
      Two engineers were asked: {{ inputs.question }}
      Check each of their claims against the code, and give the answer that holds. Change nothing.

      The first said: {{ steps.claude.result }}

      The second said: {{ steps.codex.result }}
    checkRetries: 1
    outputSchema:
      type: object
      required: [answer, disagreements]
      properties:
        answer: { type: string }
        disagreements: { type: array, items: { type: string } }
