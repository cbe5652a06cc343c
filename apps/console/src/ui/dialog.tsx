import { Dialog as Base } from "@base-ui/react/dialog";
import { X } from "lucide-react";
import { type ReactNode, useState } from "react";

interface Props {
  /** The content of the trigger button. */
  label: ReactNode;
  tone?: "primary" | "danger";
  title: string;
  /** When false, the trigger button is hidden, but an open dialog stays open. */
  hasTrigger?: boolean;
  children(close: () => void): ReactNode;
}

/**
 * A button and the dialog that it opens. A click outside does not close the dialog, since it may contain a secret or a
 * draft.
 */
export function Dialog({ label, tone, title, hasTrigger = true, children }: Props): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <Base.Root open={isOpen} onOpenChange={setOpen} disablePointerDismissal>
      {hasTrigger && <Base.Trigger className={tone}>{label}</Base.Trigger>}
      <Base.Portal>
        <Base.Backdrop className="backdrop" />
        <Base.Popup className="dialog">
          <Base.Title>{title}</Base.Title>
          {children(() => setOpen(false))}
          <Base.Close className="icon close" aria-label="Close">
            <X />
          </Base.Close>
        </Base.Popup>
      </Base.Portal>
    </Base.Root>
  );
}
