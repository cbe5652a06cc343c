import { SharedValue } from "../shared-value";

const draftsByKey = new Map<string, SharedValue<string>>();

/**
 * Text that persists across reloads and navigation. `key` identifies both the form and its subject. The text is looked
 * up by `key`, so a component that is reused for another subject never shows the previous draft.
 */
export function useDraft(key: string): [string, (text: string) => void] {
  const storageKey = `firefly.draft.${key}`;
  const draft = draftsByKey.get(key) ?? new SharedValue(sessionStorage.getItem(storageKey) ?? "");
  draftsByKey.set(key, draft);
  function saveDraft(text: string): void {
    draft.set(text);
    if (text) sessionStorage.setItem(storageKey, text);
    else sessionStorage.removeItem(storageKey);
  }
  return [draft.use(), saveDraft];
}

export interface FieldDrafts {
  values: Record<string, string | undefined>;
  setValue(name: string, value: string): void;
  /** Returns the props that bind a form field to its draft. */
  field(name: string): { name: string; value: string; onChange(change: { target: { value: string } }): void };
  clear(): void;
}

/** Like `useDraft`, for every field of a form. */
export function useFieldDrafts(key: string, defaults: Record<string, string> = {}): FieldDrafts {
  const [draft, setDraft] = useDraft(key);
  const editedValues: FieldDrafts["values"] = JSON.parse(draft || "{}");
  const values = { ...defaults, ...editedValues };
  const setValue = (name: string, value: string) =>
    setDraft(JSON.stringify({ ...editedValues, [name]: value }));
  return {
    values,
    setValue,
    field: (name) => ({
      name,
      value: values[name] ?? "",
      onChange: ({ target }) => setValue(name, target.value),
    }),
    clear: () => setDraft(""),
  };
}
