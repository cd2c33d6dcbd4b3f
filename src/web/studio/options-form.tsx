import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { describeOption, spellLabel } from "../../core/contract/option-text.ts";
import { type OptionSpec, readOption, type Settings } from "../../core/contract/options.ts";
import { attempt, InputError } from "../../core/errors.ts";
import { capitalise } from "../../core/words.ts";
import { parsePuzzle } from "../../index.ts";
import { Field, Select, Switch } from "../parts/controls.tsx";
import { Problem } from "../parts/messages.tsx";
import { adaptAdvice } from "./advice.ts";

interface Props {
  readonly specs: readonly OptionSpec[];
  /** The family of any puzzle that an option takes. */
  readonly family: string;
  readonly action: string;
  readonly onSubmit: (settings: Settings) => void;
}

const FIELDS_IN_VIEW = 3;

/** A form that is made from a family's description of its options. A field left empty takes its default. */
export function OptionsForm({ specs, family, action, onSubmit }: Props): JSX.Element {
  const [typed, setTyped] = useState<Readonly<Record<string, string | boolean>>>({});
  const [problem, setProblem] = useState<string>();
  const submit = (event: Event): void => {
    event.preventDefault();
    const read = (spec: OptionSpec): unknown =>
      spec.kind === "puzzle" ? parsePuzzle(`${typed[spec.name]}`, { family }) : readOption(spec, typed[spec.name]);
    const settings = attempt(() =>
      Object.fromEntries(specs.filter(({ name }) => typed[name]).map((spec) => [spec.name, read(spec)])),
    );
    setProblem(settings instanceof InputError ? adaptAdvice(settings.message, specs) : undefined);
    if (!(settings instanceof InputError)) onSubmit(settings);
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
    return spec.kind === "choice" ? (
      <Select
        key={label}
        {...field}
        choices={[["", "Default"], ...spec.choices.map((choice) => [choice, choice] as const)]}
      />
    ) : (
      <Field key={label} {...field} />
    );
  });
  return (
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
  );
}
