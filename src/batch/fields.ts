import { spellAsKeys, spellKey } from "../core/contract/option-text.ts";
import { InputError } from "../core/errors.ts";
import { isRecord } from "../core/reading/json.ts";
import { suggestion } from "../core/spelling.ts";
import { quoted } from "../core/words.ts";

/** Puts a place, such as a chapter, before the message of an error that it caused, and spells its options as keys. */
export function blameKey(error: unknown, place: string): unknown {
  if (error instanceof Error) error.message = `${place}: ${spellAsKeys(error.message)}`;
  return error;
}

/** One mapping of a recipe or a week. A key may be written `per-page`, `per_page` or `perPage`, and one left empty is not given. */
export class Fields {
  readonly #values = new Map<string, unknown>();

  constructor(mapping: unknown) {
    if (!isRecord(mapping)) throw new InputError("it must be made of lines like `name: value`.");
    for (const [typed, value] of Object.entries(mapping)) {
      const key = spellKey(typed)
        .replace(/^-/, "")
        .replace(/[_ ]/g, "-")
        .replace("colour", "color")
        .replace(/^trim$/, "paper");
      if (this.#values.has(key)) throw new InputError(`${key} is given twice. Keep one.`);
      if (value !== "" && value !== null && value !== undefined) this.#values.set(key, value);
    }
  }

  /** An unknown key is refused, since ignoring a slip would make other puzzles. */
  allowOnly(names: readonly string[]): void {
    const keys = names.map(spellKey);
    const stray = [...this.#values.keys()].find((key) => !keys.includes(key));
    if (stray !== undefined) throw new InputError(`there is no setting ${quoted(stray)}. ${suggestion(stray, keys)}`);
  }

  value(name: string): unknown {
    return this.#values.get(spellKey(name));
  }

  text(name: string): string | undefined {
    const value = this.value(name);
    if (value === undefined || typeof value === "string") return value;
    if (typeof value === "number") return `${value}`;
    throw new InputError(`${spellKey(name)} must be one text. Put it in quotes.`);
  }

  /** One text, or a list of them. */
  texts(name: string): string[] {
    const items = [this.value(name) ?? []].flat();
    if (items.every((item) => typeof item === "string")) return items;
    throw new InputError(`${spellKey(name)} must be one text, or a list like [a, b].`);
  }

  /** Those of these texts that are given. */
  pick<Name extends string>(names: readonly Name[]): { [Key in Name]?: string } {
    const picked: { [Key in Name]?: string } = {};
    for (const name of names) if (this.text(name) !== undefined) picked[name] = this.text(name);
    return picked;
  }
}
