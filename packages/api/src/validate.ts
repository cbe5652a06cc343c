import type { z } from "zod";
import { Refusal } from "./refusal";

const MAX_LISTED_FIELDS = 5;

/** Returns the path of each field that `issue` is about. The path of the whole input is empty. */
function listFields(issue: z.core.$ZodIssue): string[] {
  if (issue.code !== "unrecognized_keys") return [issue.path.join(".")];
  return issue.keys.slice(0, MAX_LISTED_FIELDS).map((key) => [...issue.path, key.slice(0, 80)].join("."));
}

export function describeIssue(issue: z.core.$ZodIssue): string {
  const field = issue.path.join(".");
  if (issue.code === "unrecognized_keys") {
    return `unknown key ${listFields(issue)
      .map((key) => JSON.stringify(key))
      .join(", ")}`;
  }
  const message = issue.code === "invalid_key" ? (issue.issues[0] ?? issue).message : issue.message;
  return field ? `${field}: ${message}` : message;
}

/** Returns one line that describes the first issue of each invalid field, up to `MAX_LISTED_FIELDS`. */
export function describeIssues(error: z.ZodError): string {
  const firstIssueByField = new Map<string, string>();
  for (const issue of error.issues) {
    const field = issue.path.join(".");
    if (!firstIssueByField.has(field)) firstIssueByField.set(field, describeIssue(issue));
    if (firstIssueByField.size === MAX_LISTED_FIELDS) break;
  }
  return [...firstIssueByField.values()].join("; ");
}

function createInvalidRequestRefusal(error: z.ZodError): Refusal {
  const [field] = error.issues.slice(0, 1).flatMap(listFields);
  return new Refusal("INVALID_REQUEST", describeIssues(error), { field: field || undefined });
}

export function validate<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const parsed = schema.safeParse(input);
  if (!parsed.success) throw createInvalidRequestRefusal(parsed.error);
  return parsed.data;
}
