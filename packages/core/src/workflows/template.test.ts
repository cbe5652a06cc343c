import * as fc from "fast-check";
import { expect, test } from "vitest";
import { listPlaceholders, renderTemplate } from "./template";

const PROPERTY_OPTIONS = { seed: 1, numRuns: 500 };

const pieces = [
  "{{",
  "}}",
  "{",
  "}",
  "\\",
  " ",
  "\n",
  ".",
  "|",
  "é",
  "inputs.a",
  "steps.b.result",
  "steps.b",
];
const templates = fc.string({ unit: fc.constantFrom(...pieces, "{{ inputs.a }}", "{{steps.b.result}}") });

test("rendering a valid template looks up exactly its listed placeholders, and preserves the other text", async () => {
  await fc.assert(
    fc.property(templates, async (template) => {
      const placeholders = listPlaceholders(template);
      fc.pre(placeholders.every(({ reference }) => reference));
      const requestedReferences = [];

      // Substitute each placeholder with its own source text.
      const rendered = await renderTemplate(
        template,
        async (reference) => placeholders[requestedReferences.push(reference) - 1].text,
      );

      expect(requestedReferences).toEqual(placeholders.map(({ reference }) => reference));
      expect(rendered).toBe(template.replaceAll("\\{{", "{{"));
    }),
    PROPERTY_OPTIONS,
  );
});

test("any text can be escaped so that it renders literally", async () => {
  await fc.assert(
    fc.property(templates, async (text) => {
      const escaped = text.replaceAll("{{", "\\{{");

      expect(listPlaceholders(escaped)).toEqual([]);
      expect(await renderTemplate(escaped, async () => "wrong")).toBe(text);
    }),
    PROPERTY_OPTIONS,
  );
});
