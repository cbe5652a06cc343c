import type { KeyboardEvent, ReactNode } from "react";
import { useAction } from "../api/action";
import { useActivationGuard } from "./activation-guard";
import { ErrorMessage } from "./page";

/** A form's values by name. A field that was left empty is absent. */
export type FormValues = Record<string, string | undefined>;

interface FormProps<Result> {
  submitLabel: string;
  tone?: "primary" | "danger";
  performAction(values: FormValues, options: { idempotencyKey: string }): Promise<Result>;
  /** Identifies what `performAction` applies to, if that can change while the form is mounted. */
  subject?: string;
  /** With false, the button accepts every activation, even while it is moving. */
  isGuarded?: boolean;
  onDone?(result: Result): void;
  /** Renders the content that replaces the form after it has succeeded. */
  renderResult?(result: Result): ReactNode;
  className?: string;
  children?: ReactNode;
}

function readFormValues(form: HTMLFormElement): FormValues {
  return Object.fromEntries(
    [...new FormData(form)].filter(([, value]) => value !== "").map(([name, value]) => [name, String(value)]),
  );
}

function submitOnCommandEnter({
  key,
  metaKey,
  ctrlKey,
  currentTarget,
}: KeyboardEvent<HTMLFormElement>): void {
  if (key === "Enter" && (metaKey || ctrlKey)) currentTarget.requestSubmit();
}

export function Form<Result>({
  submitLabel,
  tone = "primary",
  performAction,
  subject,
  isGuarded = true,
  onDone,
  renderResult,
  className = "form",
  children,
}: FormProps<Result>): ReactNode {
  const action = useAction(performAction, onDone);
  const guard = useActivationGuard(subject);
  if (action.isSuccess && renderResult) return renderResult(action.data);
  return (
    <form
      className={className}
      onKeyDown={submitOnCommandEnter}
      onSubmit={(event) => {
        event.preventDefault();
        if (isGuarded && !guard.accept()) return;
        if (!action.isPending) action.mutate(readFormValues(event.currentTarget));
      }}
    >
      {children}
      <ErrorMessage error={action.error} />
      <button ref={guard.ref} type="submit" className={tone} aria-disabled={action.isPending}>
        {submitLabel}
      </button>
    </form>
  );
}

/** Parses a comma-separated list. */
export function parseCommaList(text: string | undefined): string[] | undefined {
  return text
    ?.split(",")
    .map((item) => item.trim())
    .filter(Boolean);
}
