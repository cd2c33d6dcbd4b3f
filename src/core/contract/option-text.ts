import { capitalise } from "../words.ts";
import type { OptionSpec } from "./options.ts";

// The library's messages, notes and help name an option as a program types it, in angle quotes: ‹maxFilled›, or
// ‹rotations: false› for a flag that is turned off. Each front end spells those mentions in its own way.

type Named = Pick<OptionSpec, "name">;

function splitWords(name: string): string[] {
  return name.split(/(?=[A-Z])/).map((word) => word.toLowerCase());
}

/** "maxFilled" is `max-filled` in a recipe or a week. */
export function spellKey(name: string): string {
  return splitWords(name).join("-");
}

/** "maxFilled" is `--max-filled`. */
export function spellFlag({ name }: Named): string {
  return `--${spellKey(name)}`;
}

/** "maxFilled" is "Max filled". */
export function spellLabel({ name }: Named): string {
  return capitalise(splitWords(name).join(" "));
}

/** What `mention` writes, or else a user's value in quotes, which is left as it is. */
const MENTION = /"[^"]*"|‹([a-z][a-zA-Z\d]*)(: false)?›/g;

/** The names of the options that a text mentions. */
export function listMentions(text: string): string[] {
  return [...text.matchAll(MENTION)].flatMap(([, name]) => name ?? []);
}

function spellMentions(text: string, spell: (name: string, isOff: boolean) => string): string {
  return text.replace(MENTION, (whole, name?: string, off?: string) => (name ? spell(name, Boolean(off)) : whole));
}

/** A library's text for the command line: "Raise ‹maxFilled›" becomes "Raise --max-filled". */
export function spellAsFlags(text: string): string {
  return spellMentions(text, (name, isOff) => spellFlag({ name: isOff ? `no${capitalise(name)}` : name }));
}

/** The same for a recipe or a week: "Raise max-filled". */
export function spellAsKeys(text: string): string {
  return spellMentions(text, (name, isOff) => spellKey(name) + (isOff ? ": false" : ""));
}

/** The same for a form: "Raise “Max filled”". An option with no field is put in plain words. */
export function spellAsLabels(text: string, hasField = (_name: string): boolean => true): string {
  return spellMentions(text, (name, isOff) => {
    const words = hasField(name) ? `“${spellLabel({ name })}”` : splitWords(name).join(" ");
    return isOff ? `${words} off` : words;
  });
}

/** An option's help, with its default and any further remarks in brackets. */
export function describeOption(spec: OptionSpec, ...remarks: readonly string[]): string {
  const all = spec.kind === "flag" || spec.default === undefined ? remarks : [`default: ${spec.default}`, ...remarks];
  return all.length > 0 ? `${spec.help} (${all.join("; ")})` : spec.help;
}
