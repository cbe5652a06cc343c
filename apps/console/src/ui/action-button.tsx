import type { ReactNode } from "react";
import { useAction } from "../api/action";
import { useActivationGuard } from "./activation-guard";
import { ErrorMessage } from "./page";

interface Props {
  performAction(): Promise<unknown>;
  /** Identifies what `performAction` applies to, if that can change while the button is mounted. */
  subject?: string;
  tone?: "primary" | "danger";
  children: ReactNode;
}

/** Shows an error next to the button whose action caused it. */
export function ActionButton({ performAction, subject, tone, children }: Props): ReactNode {
  const { mutate, isPending, error } = useAction(performAction);
  const guard = useActivationGuard(subject);
  return (
    <>
      <button
        ref={guard.ref}
        type="button"
        className={tone}
        aria-disabled={isPending}
        onClick={() => guard.accept() && !isPending && mutate()}
      >
        {children}
      </button>
      <ErrorMessage error={error} />
    </>
  );
}
