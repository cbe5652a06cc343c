import { LIMITS, Refusal } from "@firefly/api";

export interface Reference {
  kind: "inputs" | "steps";
  name: string;
}

// Only a bare name is a placeholder, so code such as `style={{ top: 0 }}` stays literal. A backslash escapes any `{{`.
const PLACEHOLDER = /\\\{\{|\{\{ *([\p{L}_][\p{L}\p{M}\p{N}_.-]*) *\}\}/gu;
/**
 * Matches text that starts like a placeholder but has a filter, an invalid character or no closing braces. Escapes are
 * matched so that they can be skipped.
 */
const MALFORMED_PLACEHOLDER =
  /\\\{\{|\{\{ *(?:inputs|steps)\.(?![\p{L}\p{M}\p{N}_.-]* *\}\})[^\n{}]{0,80}\}{0,2}/gu;

/** The maximum length of a prompt with its inputs substituted. Step results are truncated to a separate limit. */
const MAX_RENDERED_CHARS = 8 * LIMITS.promptBytes;

function parseReference(path: string): Reference | undefined {
  const [kind, name, ...remainingSegments] = path.split(".");
  if (!name) return undefined;
  if (kind === "inputs" && remainingSegments.length === 0) return { kind, name };
  return kind === "steps" && remainingSegments.join(".") === "result" ? { kind, name } : undefined;
}

/** Returns the source text of each placeholder in `template`, with its reference if it is well formed. */
export function listPlaceholders(template: string): { text: string; reference: Reference | undefined }[] {
  const completePlaceholders = [...template.matchAll(PLACEHOLDER)].flatMap(([text, path]) =>
    path ? { text, reference: parseReference(path) } : [],
  );
  const malformedMatches = [...template.matchAll(MALFORMED_PLACEHOLDER)].filter(
    ([text]) => !text.startsWith("\\"),
  );
  return [...completePlaceholders, ...malformedMatches.map(([text]) => ({ text, reference: undefined }))];
}

/** Throws `TOO_LARGE` if `template` with `inputs` substituted exceeds `MAX_RENDERED_CHARS`. It builds no text. */
export function assertRenderedSize(template: string, inputs: Record<string, string>): void {
  let charCount = template.length;
  for (const [text, path] of template.matchAll(PLACEHOLDER)) {
    const reference = path === undefined ? undefined : parseReference(path);
    if (reference?.kind === "inputs") charCount += inputs[reference.name]?.length ?? 0;
    charCount -= reference ? text.length : text.length - "{{".length;
  }
  if (charCount <= MAX_RENDERED_CHARS) return;
  const [actual, maximum] = [charCount, MAX_RENDERED_CHARS].map((count) => count.toLocaleString("en-US"));
  throw new Refusal(
    "TOO_LARGE",
    `\`prompt\` is ${actual} characters with its inputs substituted; the maximum is ${maximum}.`,
  );
}

/** Substitutes placeholders in a single pass, so a value that looks like a placeholder is not expanded. */
export async function renderTemplate(
  template: string,
  resolveReference: (reference: Reference) => Promise<string>,
): Promise<string> {
  let rendered = "";
  let offset = 0;
  for (const { 0: text, 1: path, index } of template.matchAll(PLACEHOLDER)) {
    const reference = path === undefined ? undefined : parseReference(path);
    rendered += template.slice(offset, index) + (reference ? await resolveReference(reference) : "{{");
    offset = index + text.length;
  }
  return rendered + template.slice(offset);
}
