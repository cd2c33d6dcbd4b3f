import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { DRAFT_OPTION } from "../../core/contract/draft.ts";
import { describeOption, spellLabel } from "../../core/contract/option-text.ts";
import { type OptionSpec, readOption, type Settings } from "../../core/contract/options.ts";
import { attempt, InputError } from "../../core/errors.ts";
import { capitalise } from "../../core/words.ts";
import { parsePuzzle } from "../../index.ts";
import { Field, Select, Switch } from "../parts/controls.tsx";
import { Problem, Working } from "../parts/messages.tsx";
import type { WorkState } from "../work/work.ts";
import { adaptAdvice } from "./advice.ts";

interface Props {
  readonly title: string;
  readonly specs: readonly OptionSpec[];
  /** The family of any puzzle that an option takes. */
  readonly family: string;
  readonly action: string;
  /** An `InputError` that it throws is shown under the fields, until `subject` changes. */
  readonly onSubmit: (settings: Settings) => void;
  readonly subject?: string;
  /** The search that the form starts. */
  readonly work?: WorkState & { cancel(): void };
  readonly children?: ComponentChildren;
}

const FIELDS_IN_VIEW = 3;

/** A folding form that is made from a family's description of its options. A field left empty takes its default. */
export function OptionsForm({ title, specs, family, action, onSubmit, subject, work, children }: Props): JSX.Element {
  const [typed, setTyped] = useState<Readonly<Record<string, string | boolean>>>({});
  const [problem, setProblem] = useState<string>();
  useEffect(() => setProblem(undefined), [subject]);
  const submit = (event: Event): void => {
    event.preventDefault();
    const read = (spec: OptionSpec): unknown =>
      spec.kind === "puzzle"
        ? parsePuzzle(`${typed[spec.name]}`, { family, asDraft: spec.name === DRAFT_OPTION.name })
        : readOption(spec, typed[spec.name]);
    const filled = specs.filter(({ name }) => typed[name]);
    const fault = attempt(() => onSubmit(Object.fromEntries(filled.map((spec) => [spec.name, read(spec)]))));
    setProblem(fault instanceof InputError ? adaptAdvice(fault.message, specs) : undefined);
  };
  const fields = specs.map((spec) => {
    const help = adaptAdvice(capitalise(describeOption(spec)), specs);
    const label = spellLabel(spec);
    const onChange = (value: string | boolean): void => setTyped({ ...typed, [spec.name]: value });
    const field = { label, help, onChange, value: `${typed[spec.name] ?? ""}` };
    if (spec.kind === "flag")
      return (
        <div key={label} class="field">
          <Switch on={typed[spec.name] === true} onChange={onChange}>
            {label}
          </Switch>
          <small>{help}</small>
        </div>
      );
    if (spec.kind !== "choice") return <Field key={label} {...field} />;
    const choices = spec.choices.map((choice) => [choice, choice] as const);
    return <Select key={label} {...field} choices={[["", "Default"], ...choices]} />;
  });
  return (
    <details class={work ? undefined : "inner"}>
      <summary>{title}</summary>
      <form onSubmit={submit}>
        <div class="fields">{fields.slice(0, FIELDS_IN_VIEW)}</div>
        {fields.length > FIELDS_IN_VIEW && (
          <details class="inner">
            <summary>More options</summary>
            <div class="fields">{fields.slice(FIELDS_IN_VIEW)}</div>
          </details>
        )}
        <Problem text={problem} />
        <button type="submit" class="primary">
          {action}
        </button>
      </form>
      {work && <Working work={{ ...work, error: work.error && adaptAdvice(work.error, specs) }} doing="Searching" />}
      {children}
    </details>
  );
}
