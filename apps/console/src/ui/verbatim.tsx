import { sanitizeText } from "@firefly/api/client";
import { type ReactNode, useState } from "react";

const MAX_COLLAPSED_CHARS = 20_000;

/** Shows `text` unformatted, with the characters that would hide or reorder it escaped. */
export function Verbatim({ text, isWhole = false }: { text: string; isWhole?: boolean }): ReactNode {
  const [isOpen, setOpen] = useState(isWhole);
  const isTruncated = !isOpen && text.length > MAX_COLLAPSED_CHARS;
  return (
    <>
      <pre>{sanitizeText(isTruncated ? text.slice(0, MAX_COLLAPSED_CHARS) : text)}</pre>
      {isTruncated && (
        <button type="button" onClick={() => setOpen(true)}>
          Show all {text.length.toLocaleString()} characters
        </button>
      )}
    </>
  );
}
