import { InputError } from "./errors.ts";
import { suggestion } from "./spelling.ts";
import { grouped, quoted } from "./words.ts";

/** One option of a family, as data, so that flags and forms can be made from it. */
export type OptionSpec = { readonly name: string; readonly help: string } & (
  | { readonly kind: "flag" }
  | { readonly kind: "choice"; readonly choices: readonly string[] }
);

/** Values for options, by their camelCase names. An option that is left out takes its default. */
export type Settings = Readonly<Record<string, unknown>>;

export function readChoice<T extends string>(what: string, typed: string, choices: readonly T[]): T {
  const choice = choices.find((word) => word === typed.trim().toLowerCase());
  if (choice === undefined) throw new InputError(`${what} cannot be ${quoted(typed)}. ${suggestion(typed, choices)}`);
  return choice;
}

/** A whole number within bounds, given as such or typed as `2000`, `2,000` or `2e3`. */
export function readInteger(what: string, typed: unknown, least: number, most: number): number {
  const text = String(typed).trim();
  const value = /^(\d+(e\d+)?|\d{1,3}([,_]\d{3})+)$/i.test(text) ? Number(text.replace(/[,_]/g, "")) : Number.NaN;
  if (value >= least && value <= most) return value;
  throw new InputError(`${what} must be a whole number from ${least} to ${grouped(most)}, not ${quoted(typed)}.`);
}
