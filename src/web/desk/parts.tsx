import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Problem } from "../parts/messages.tsx";
import { spellForDesk } from "./wording.ts";

/** Why the server refused something, in the desk's own terms. */
export function Refusal({ text }: { text: string | undefined }): JSX.Element {
  return <Problem text={text && spellForDesk(text)} />;
}

interface PanelProps {
  readonly title: string;
  /** A few words beside the title. */
  readonly hint?: ComponentChildren;
  /** Whether it starts open. */
  readonly isOpen?: boolean;
  readonly children: ComponentChildren;
}

/** A card that folds up to its title. What it holds is loaded when it is first opened. */
export function Panel({ title, hint, isOpen = false, children }: PanelProps): JSX.Element {
  const [startsOpen] = useState(isOpen);
  const [wasOpened, setOpened] = useState(isOpen);
  return (
    <details class="card panel" open={startsOpen} onToggle={() => setOpened(true)}>
      <summary>
        {title} {hint && <span class="faint small">{hint}</span>}
      </summary>
      {wasOpened && children}
    </details>
  );
}

/** Enter in any of its fields submits it. The server checks the values, and says what is wrong. */
export function Form({ onSubmit, children }: { onSubmit(): void; children: ComponentChildren }): JSX.Element {
  const submit = (event: Event): void => {
    event.preventDefault();
    onSubmit();
  };
  return (
    <form noValidate onSubmit={submit}>
      {children}
    </form>
  );
}

export function Submit({ disabled, children }: { disabled?: boolean; children: string }): JSX.Element {
  return (
    <button type="submit" class="primary" disabled={disabled}>
      {children}
    </button>
  );
}

interface InputProps<Value> {
  readonly label: string;
  readonly help?: string;
  readonly onChange: (value: Value) => void;
}

export function FileField({ label, help, onChange }: InputProps<File | undefined>): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <input type="file" onChange={(event) => onChange(event.currentTarget.files?.[0])} />
      {help && <small>{help}</small>}
    </label>
  );
}

export function TextArea({
  label,
  help,
  onChange,
  ...rest
}: InputProps<string> & { value: string; rows: number }): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <textarea {...rest} spellcheck={false} wrap="off" onInput={(event) => onChange(event.currentTarget.value)} />
      {help && <small>{help}</small>}
    </label>
  );
}

/** A form's values, without those that were left empty. */
export function omitEmpty(fields: Readonly<Record<string, string>>): Record<string, string> {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value.trim()));
}
