import type { ReactNode } from "react";
import { createPortal } from "react-dom";
import { isActivationRejected } from "../ui/activation-guard";

/** Explains a rejected activation. It is outside the page's flow, so it moves no button, and above any dialog. */
export function ActivationNotice(): ReactNode {
  return createPortal(
    <div className="toast" aria-live="polite">
      {isActivationRejected.use() && (
        <p className="banner warning">A press was ignored: it came right after a change or another press.</p>
      )}
    </div>,
    document.body,
  );
}
