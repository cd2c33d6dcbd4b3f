import type { WholeFamily } from "../core/contract/family.ts";
import { type OptionSpec, readSwitch, type Settings } from "../core/contract/options.ts";
import type { Puzzle } from "../core/contract/puzzle.ts";
import { LISTABLE_OPTIONS } from "../core/contract/week.ts";
import { InputError, LimitError, optionError } from "../core/errors.ts";
import { mention } from "../core/words.ts";
import type { Fields } from "./fields.ts";
import { readPuzzleSettings } from "./settings.ts";

// A generator's settings as a setter writes them down, for a chapter of a recipe or a day of a week.

/** The puzzle in the file that an option's text names. Undefined if the text is no file's name. Throws `InputError`. */
export type OpenPuzzle = (text: string, family: string, option: string) => Promise<Puzzle | undefined>;

const MAX_LIST_LENGTH = 400;

async function readValue(family: WholeFamily, spec: OptionSpec, typed: unknown, open?: OpenPuzzle): Promise<unknown> {
  const { name, kind } = spec;
  if (kind === "puzzle") {
    const opened = typeof typed === "string" ? await open?.(typed, family.name, name) : undefined;
    return readPuzzleSettings(family, { [name]: opened ?? typed })[name];
  }
  if (typeof typed === "object" && kind !== "size" && !(kind === "text" && Array.isArray(typed)))
    throw optionError(name, "must be one text. Put it in quotes.");
  if (typeof typed !== "string") return typed;
  if (kind === "flag") return readSwitch(mention(name), typed);
  return typed === "true" || (`${Number(typed)}` === typed && Number.isFinite(Number(typed)) ? Number(typed) : typed);
}

/**
 * Reads the generator's options among some fields, with each puzzle whole. The fields may have `otherKeys` too, and
 * no more. Whether the options go together is for the generator to say. Throws `InputError`.
 */
export async function readWrittenSettings(
  family: WholeFamily,
  fields: Fields,
  otherKeys: readonly string[],
  open?: OpenPuzzle,
): Promise<Settings> {
  const specs = family.generator.options.filter(({ name }) => !otherKeys.includes(name));
  fields.allowOnly([...otherKeys, ...specs.map(({ name }) => name)]);
  const settings: Record<string, unknown> = {};
  for (const spec of specs) {
    const typed = fields.value(spec.name);
    if (Array.isArray(typed) && LISTABLE_OPTIONS.includes(spec.name)) {
      if (typed.length === 0) throw new InputError(`${mention(spec.name)} is an empty list. Fill it, or leave it out.`);
      if (typed.length > MAX_LIST_LENGTH)
        throw new LimitError(`${mention(spec.name)} lists at most ${MAX_LIST_LENGTH} values.`);
      const values: unknown[] = [];
      for (const one of new Set(typed)) values.push(await readValue(family, spec, one, open));
      settings[spec.name] = values;
    } else if (typed !== undefined) settings[spec.name] = await readValue(family, spec, typed, open);
  }
  return settings;
}
