import type { InputError } from "../errors.ts";
import { capitalise } from "../words.ts";
import type { OptionSpec } from "./options.ts";

// How the command line and the forms spell an option.

type Named = Pick<OptionSpec, "name">;

function splitWords(name: string): string[] {
  return name.split(/(?=[A-Z])/).map((word) => word.toLowerCase());
}

/** "maxFilled" is `--max-filled`. */
export function spellFlag({ name }: Named): string {
  return `--${splitWords(name).join("-")}`;
}

/** "maxFilled" is "Max filled". */
export function spellLabel({ name }: Named): string {
  return capitalise(splitWords(name).join(" "));
}

/** An error's message, with its option as a front end spells it. */
export function spellError({ option, message }: InputError, spell: (option: Named) => string): string {
  return option === undefined ? message : spell({ name: option }) + message.slice(option.length);
}

/** An option's help, with its default and any further remarks in brackets. */
export function describeOption(spec: OptionSpec, ...remarks: readonly string[]): string {
  const all = spec.kind === "flag" || spec.default === undefined ? remarks : [`default: ${spec.default}`, ...remarks];
  return all.length > 0 ? `${spec.help} (${all.join("; ")})` : spec.help;
}
