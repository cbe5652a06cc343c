import {
  describeIssue,
  formatCount,
  getErrorMessage,
  isRefusal,
  LIMITS,
  Refusal,
  WorkflowDefinition,
} from "@firefly/api";
import { type Document, isMap, isNode, isScalar, LineCounter, parseDocument, visit } from "yaml";
import { assertUsableSchema } from "../output-schema";
import { validateGraph, WorkflowError } from "./graph";

/** Matches nesting far deeper than any real workflow. The parser's running time is superlinear in bracket depth. */
const DEEP_NESTING = /[[{](?:\s*[[{]){100}/;

/** Matches an unquoted `{{` at the start of a value, which YAML parses as nested maps. */
const UNQUOTED_PLACEHOLDER = /^[^\n]*?:[ \t]+\{\{/;
const UNQUOTED_PLACEHOLDER_MESSAGE = 'a value that starts with {{ must be quoted, as in "{{ inputs.NAME }}"';

/** Parses a workflow from YAML or JSON. An `INVALID_REQUEST` refusal includes the line number. */
export async function parseWorkflow(rawSource: string): Promise<WorkflowDefinition> {
  if (rawSource.length > LIMITS.workflowChars)
    throw new Refusal(
      "TOO_LARGE",
      `\`source\` is ${formatCount(rawSource.length)} characters; the maximum is ${formatCount(LIMITS.workflowChars)}.`,
    );
  // YAML counts a lone CR as the end of a line, and this parser does not.
  const source = rawSource.replace(/\r(?!\n)/g, "\n");
  const lineCounter = new LineCounter();
  const createRefusalAt = (offset: number, message: string) =>
    new Refusal("INVALID_REQUEST", `line ${lineCounter.linePos(offset).line || 1}: ${message}`, {
      field: "source",
    });
  if (DEEP_NESTING.test(source)) throw createRefusalAt(0, "the workflow is nested too deeply");

  // Disable `uniqueKeys`, since the library's duplicate key check is quadratic.
  const document = parseDocument(source, { lineCounter, prettyErrors: false, uniqueKeys: false });
  const [error] = document.errors;
  if (error?.code === "MULTIPLE_DOCS")
    throw createRefusalAt(
      error.pos[0],
      "a file must contain one workflow, and a second YAML document starts here",
    );
  const errorOffset = error?.pos[0] ?? findMapUsedAsKey(document);
  if (errorOffset !== undefined) {
    const line = source.slice(source.lastIndexOf("\n", errorOffset) + 1);
    throw createRefusalAt(
      errorOffset,
      UNQUOTED_PLACEHOLDER.test(line)
        ? UNQUOTED_PLACEHOLDER_MESSAGE
        : (error?.message ?? "a key must be plain text"),
    );
  }
  try {
    const duplicateKey = findDuplicateKey(document);
    if (duplicateKey)
      throw createRefusalAt(duplicateKey.offset, `the key "${duplicateKey.name}" is given twice`);
    return await parseDefinition(document.toJS());
  } catch (validationError) {
    if (isRefusal(validationError)) throw validationError;
    throw createRefusalAt(
      validationError instanceof WorkflowError ? getPathOffset(document, validationError.path) : 0,
      getErrorMessage(validationError),
    );
  }
}

async function parseDefinition(value: unknown): Promise<WorkflowDefinition> {
  const { data: definition, error } = WorkflowDefinition.safeParse(value);
  if (!definition) {
    // A misspelled key also causes a missing required key, so report the unrecognized key as the more useful error.
    const issue = error.issues.find(({ code }) => code === "unrecognized_keys") ?? error.issues[0];
    if (!issue || !(value instanceof Object))
      throw new WorkflowError([], "a workflow needs a name and steps");
    throw new WorkflowError(
      [...issue.path, ...("keys" in issue ? issue.keys.slice(0, 1) : [])],
      describeIssue(issue),
    );
  }
  validateGraph(definition);
  for (const [name, { outputSchema }] of Object.entries(definition.steps)) {
    if (!outputSchema) continue;
    await assertUsableSchema(outputSchema).catch((validationError) => {
      throw new WorkflowError(["steps", name, "outputSchema"], getErrorMessage(validationError));
    });
  }
  return definition;
}

function findMapUsedAsKey(document: Document): number | undefined {
  let offset: number | undefined;
  visit(document, {
    Map(position, map) {
      if (position === "key") offset ??= getStartOffset(map);
    },
  });
  return offset;
}

function findDuplicateKey(document: Document): { name: string; offset: number } | undefined {
  let found: ReturnType<typeof findDuplicateKey>;
  visit(document, {
    Map(_key, { items }) {
      const seen = new Set<string>();
      for (const { key } of items) {
        if (seen.has(String(key))) found ??= { name: String(key), offset: getStartOffset(key) ?? 0 };
        seen.add(String(key));
      }
    },
  });
  return found;
}

const getStartOffset = (node: unknown) => (isNode(node) ? node.range?.[0] : undefined);

/** Returns the source offset of the deepest key of `path` that exists in `document`. */
function getPathOffset(document: Document, path: readonly PropertyKey[]): number {
  if (path.length === 0) return 0;
  const parent = document.getIn(path.slice(0, -1), true);
  const node = isMap(parent)
    ? parent.items.find(({ key }) => isScalar(key) && String(key.value) === path.at(-1))?.key
    : document.getIn(path, true);
  return getStartOffset(node) ?? getPathOffset(document, path.slice(0, -1));
}
