import type { JSX } from "preact";
import { describeOption, spellLabel } from "../../core/contract/option-text.ts";
import { type OptionSpec, readOption, type Settings } from "../../core/contract/options.ts";
import { capitalise } from "../../core/words.ts";
import { parsePuzzle } from "../../index.ts";
import { Field, Select, Switch } from "../parts/controls.tsx";
import { adaptAdvice } from "./advice.ts";

/** What a form's fields hold, by the names of their options. A field left empty takes its default. */
export type Typed = Readonly<Record<string, string | boolean>>;

/** `family` is that of any puzzle that an option takes. Throws `InputError`. */
export function readFields(specs: readonly OptionSpec[], typed: Typed, family: string): Settings {
  const read = (spec: OptionSpec): unknown =>
    spec.kind === "puzzle" ? parsePuzzle(`${typed[spec.name]}`, { family }) : readOption(spec, typed[spec.name]);
  return Object.fromEntries(specs.filter(({ name }) => typed[name]).map((spec) => [spec.name, read(spec)]));
}

interface Props {
  readonly specs: readonly OptionSpec[];
  readonly typed: Typed;
  readonly onChange: (typed: Typed) => void;
}

/** The fields that are made from a family's description of its options. */
export function OptionFields({ specs, typed, onChange: onTyped }: Props): JSX.Element {
  const fields = specs.map((spec) => {
    const help = adaptAdvice(capitalise(describeOption(spec)), specs);
    const label = spellLabel(spec);
    const onChange = (value: string | boolean): void => onTyped({ ...typed, [spec.name]: value });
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
  return <div class="fields">{fields}</div>;
}
