import { useState } from "preact/hooks";

/** The props that tie a field or a select to one value of a form. */
export type Bind<Name> = (name: Name) => { value: string; onChange(value: string): void };

/** A form's values, and the function that ties its controls to them. */
export function useFields<Name extends string>(initial: Record<Name, string>): [Record<Name, string>, Bind<Name>] {
  const [values, setValues] = useState(initial);
  return [values, (name) => ({ value: values[name], onChange: (value) => setValues({ ...values, [name]: value }) })];
}

/** A query string, without the fields that are empty. */
export function makeQuery(fields: Readonly<Record<string, string>>): string {
  return `${new URLSearchParams(Object.entries(fields).filter(([, value]) => value))}`;
}
