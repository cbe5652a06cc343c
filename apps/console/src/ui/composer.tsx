import type { ReactNode } from "react";
import { useDraft } from "./draft";
import { TextArea } from "./fields";
import { Form, type FormValues } from "./form";

interface Props {
  draftKey: string;
  label: string;
  hint?: string;
  send(text: string, options: { idempotencyKey: string }, values: FormValues): Promise<unknown>;
  children?: ReactNode;
}

export function Composer({ draftKey, label, hint, send, children }: Props): ReactNode {
  const [draft, setDraft] = useDraft(draftKey);
  async function sendDraft(values: FormValues, options: { idempotencyKey: string }): Promise<string> {
    await send(values.text ?? "", options, values);
    return values.text ?? "";
  }
  return (
    <Form
      className="form composer"
      submitLabel="Send"
      performAction={sendDraft}
      // Streamed text moves the button continually, and it sends only what the user typed in this form.
      isGuarded={false}
      // Keeps any text that was typed while the request was in flight, since that text was not sent.
      onDone={(sentText) =>
        setDraft(draft.startsWith(sentText) ? draft.slice(sentText.length).trimStart() : draft)
      }
    >
      {children}
      <TextArea
        name="text"
        label={label}
        hint={hint}
        rows={2}
        required
        value={draft}
        onChange={({ target }) => setDraft(target.value)}
      />
    </Form>
  );
}
