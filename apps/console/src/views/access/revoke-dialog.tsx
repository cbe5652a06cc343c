import type { ReactNode } from "react";
import { Dialog } from "../../ui/dialog";
import { Form } from "../../ui/form";

/** `children` describes the effect of the revocation. */
export function RevokeDialog({
  name,
  performAction,
  children,
}: {
  name: string;
  performAction(): Promise<unknown>;
  children: ReactNode;
}): ReactNode {
  return (
    <Dialog label="Revoke" title={`Revoke ${name}?`}>
      {(close) => (
        <Form submitLabel="Revoke" tone="danger" performAction={performAction} onDone={close}>
          <p className="muted">{children}</p>
        </Form>
      )}
    </Dialog>
  );
}
