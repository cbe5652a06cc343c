import { Check, Copy as CopyIcon } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";

/** Shows `text` with a copy button. If the clipboard is unavailable, as on plain HTTP, the button selects the text. */
export function Copyable({ text, label }: { text: string; label: string }): ReactNode {
  const [isCopied, setCopied] = useState(false);
  const codeRef = useRef<HTMLElement>(null);
  async function copyText(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(true);
    } catch {
      if (codeRef.current) getSelection()?.selectAllChildren(codeRef.current);
    }
  }
  return (
    <div className="copyable">
      <code ref={codeRef}>{text}</code>
      <button
        type="button"
        className="icon"
        aria-label={`Copy ${label}`}
        onClick={copyText}
        onBlur={() => setCopied(false)}
      >
        {isCopied ? <Check /> : <CopyIcon />}
      </button>
      <span className="visually-hidden" role="status">
        {isCopied && "Copied"}
      </span>
    </div>
  );
}
