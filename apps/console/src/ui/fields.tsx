import { type ComponentProps, type ReactNode, useId } from "react";

interface LabelProps {
  label: string;
  hint?: string;
}

function Field({
  label,
  hint,
  children,
}: LabelProps & { children(fieldProps: { id: string; "aria-describedby"?: string }): ReactNode }): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {children({ id, "aria-describedby": hint && `${id}-hint` })}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

export function Input({ label, hint, ...input }: LabelProps & ComponentProps<"input">): ReactNode {
  return (
    <Field label={label} hint={hint}>
      {(fieldProps) => <input autoComplete="off" autoCapitalize="none" {...fieldProps} {...input} />}
    </Field>
  );
}

export function TextArea({
  label,
  hint,
  ...textAreaProps
}: LabelProps & ComponentProps<"textarea">): ReactNode {
  return (
    <Field label={label} hint={hint}>
      {(fieldProps) => <textarea rows={4} {...fieldProps} {...textAreaProps} />}
    </Field>
  );
}

/** `choices` pairs each value with its label. */
export function Select({
  label,
  hint,
  choices,
  ...select
}: LabelProps &
  ComponentProps<"select"> & { choices: readonly (readonly [value: string, words: string])[] }): ReactNode {
  return (
    <Field label={label} hint={hint}>
      {(fieldProps) => (
        <select {...fieldProps} {...select}>
          {choices.map(([value, optionLabel]) => (
            <option key={value} value={value}>
              {optionLabel}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

export function Checkbox({ label, ...input }: LabelProps & ComponentProps<"input">): ReactNode {
  return (
    <label className="check">
      <input type="checkbox" {...input} /> {label}
    </label>
  );
}
