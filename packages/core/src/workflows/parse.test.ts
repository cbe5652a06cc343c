import * as fc from "fast-check";
import { expect, test } from "vitest";
import { parseWorkflow } from "./parse";
import { renderTemplate } from "./template";

const withSteps = (...steps) =>
  ["name: w", "inputs: [issue]", "steps:", ...steps.map((step) => `  ${step}`)].join("\n");

test.each([
  [
    "a cycle",
    withSteps("a: { prompt: x, needs: [b] }", "b: { prompt: x, needs: [a] }"),
    /line 5: .*a needs b needs a/,
  ],
  ["an unknown step", withSteps("a: { prompt: x }", "b: { prompt: x, needs: [c] }"), /line 5: .*no step "c"/],
  ["an unknown input", withSteps('a: { prompt: "{{ inputs.isue }}" }'), /line 4: .*no input "isue"/],
  [
    "a result that may not exist yet",
    withSteps("a: { prompt: x }", 'b: { prompt: "{{ steps.a.result }}" }'),
    /line 5: .*must need/,
  ],
  ["a misspelt placeholder", withSteps('a: { prompt: "{{ input.issue }}" }'), /line 4: .*neither/],
  ["an unclosed placeholder", withSteps('a: { prompt: "{{ inputs.issue }" }'), /line 4: .*neither/],
  [
    "a placeholder in a command",
    withSteps('a: { prompt: x, check: "rm {{ inputs.issue }}" }'),
    /line 4: only prompts/,
  ],
  ["a misspelt key", withSteps("a:", "  promt: x"), /line 5: unknown key "steps.a.promt"/],
  ["a repeated step", withSteps("a: { prompt: x }", "a: { prompt: y }"), /line 5: .*twice/],
  ["a bad schema", withSteps("a:", "  prompt: x", "  outputSchema: { type: thing }"), /line 6: outputSchema/],
  ["bad YAML", withSteps("a: { prompt: x"), /line 4: /],
  [
    "checkRetries with no check or schema",
    withSteps("a: { prompt: x, checkRetries: 2 }"),
    /line 4: checkRetries requires/,
  ],
  ["an unquoted placeholder", withSteps("a:", "  prompt: {{ inputs.issue }}"), /line 5: .*must be quoted/],
  [
    "an unquoted placeholder followed by text",
    withSteps("a:", "  prompt: {{ inputs.issue }} now"),
    /line 5: .*must be quoted/,
  ],
  ["a second document", `${withSteps("a: { prompt: x }")}\n---\nname: x`, /line 5: a file must contain one/],
  ["no steps", "name: w\nsteps: {}", /line 2: .*at least one/],
  ["nothing", "", /a name and steps/],
  ["excessive nesting", "[".repeat(100_000), /nested too deeply/],
])("rejects %s, and reports the line number", async (_, source, message) => {
  await expect(parseWorkflow(source)).rejects.toMatchObject({
    code: "INVALID_REQUEST",
    message: expect.stringMatching(message),
  });
});

test("braces in code and escaped braces are rendered as literal text", async () => {
  const prompt = "style={{ top: 0 }} and \\{{ inputs.other }}";
  await parseWorkflow(JSON.stringify({ name: "w", steps: { a: { prompt } } }));

  expect(await renderTemplate(prompt, async () => "wrong")).toBe("style={{ top: 0 }} and {{ inputs.other }}");
});

test("substitutes any value once, verbatim", async () => {
  const pieces = fc.constantFrom("{{", "}}", "{{ inputs.a }}", "\\{{", "$&", "$1", "\n", "é");
  const values = fc.array(pieces).map((parts) => parts.join(""));

  await fc.assert(
    fc.property(values, async (value) => {
      expect(await renderTemplate("<{{inputs.a}}|{{ steps.b.result }}>", async () => value)).toBe(
        `<${value}|${value}>`,
      );
    }),
    { seed: 1 },
  );
});

test.each(["\r\n", "\r"])("parses the line ending %j like a line feed", async (lineEnding) => {
  const source = 'name: one\ninputs: [who]\nsteps:\n  only:\n    prompt: "{{ inputs.who }}"\n';

  expect(await parseWorkflow(source.replaceAll("\n", lineEnding))).toEqual(await parseWorkflow(source));
});
