import { blameOption, InputError, LimitError } from "../errors.ts";
import { suggestion } from "../spelling.ts";
import { grouped, quoted } from "../words.ts";
import type { Puzzle } from "./puzzle.ts";

/**
 * One option of a family, as data. Its flag, help, form field, validation and type all derive from it. `bare` is its
 * value when its flag is given without one. A default that depends on other options is described in `help` instead.
 * `negation` is the help of a flag's `--no-` form, if it has one.
 */
export type OptionSpec = {
  readonly name: string;
  readonly help: string;
  readonly default?: string | number | boolean;
} & (
  | { readonly kind: "flag"; readonly negation?: string }
  | { readonly kind: "choice"; readonly choices: readonly string[]; readonly bare?: string }
  | { readonly kind: "integer"; readonly least: number; readonly most: number; readonly bare?: number }
  | { readonly kind: "share" }
  | { readonly kind: "text" }
  | { readonly kind: "size"; readonly most: number }
  | { readonly kind: "puzzle" }
);

export const OPTION_KINDS: readonly OptionSpec["kind"][] = [
  "flag",
  "choice",
  "integer",
  "share",
  "text",
  "size",
  "puzzle",
];

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Values for options, by their camelCase names. An option that is left out takes its default. */
export type Settings = Readonly<Record<string, unknown>>;

/** For each kind of option: what may be given, and what it is read as. */
interface Kinds<Choice> {
  flag: { given: boolean; read: boolean };
  choice: { given: Choice; read: Choice };
  integer: { given: number | string; read: number };
  share: { given: number | string; read: number };
  text: { given: number | string | readonly (number | string)[]; read: string };
  size: { given: number | string | Size; read: Size };
  puzzle: { given: string | object; read: Puzzle };
}

type KindOf<Spec extends OptionSpec> = Kinds<Spec extends { choices: readonly (infer C)[] } ? C : never>[Spec["kind"]];

/** The settings that a list of options accepts. */
export type GivenSettings<Specs extends readonly OptionSpec[]> = {
  readonly [Spec in Specs[number] as Spec["name"]]?:
    | KindOf<Spec>["given"]
    | (Spec extends { bare: unknown } ? boolean : never)
    | undefined;
};

/** Those settings once they are read. An option with a default always has a value. */
export type ReadSettings<Specs extends readonly OptionSpec[]> = {
  readonly [Spec in Specs[number] as Spec["name"]]?: KindOf<Spec>["read"];
} & {
  readonly [Spec in Extract<Specs[number], { default: unknown }> as Spec["name"]]: KindOf<Spec>["read"];
};

export function readChoice<T extends string>(what: string, typed: string, choices: readonly T[]): T {
  const choice = choices.find((word) => word === typed.trim().toLowerCase());
  if (choice === undefined) throw new InputError(`${what} cannot be ${quoted(typed)}. ${suggestion(typed, choices)}`);
  return choice;
}

export function readSwitch(what: string, typed: boolean | string): boolean {
  return ["true", "yes"].includes(readChoice(what, String(typed), ["true", "false", "yes", "no"]));
}

/** The items of a list, however they are separated. */
export function splitItems(typed: string): string[] {
  return typed.split(/[\s,;+]+/).filter(Boolean);
}

/** A whole number within bounds, given as such or typed as `2000`, `2,000` or `2e3`. */
export function readInteger(what: string, typed: unknown, least: number, most: number): number {
  const text = String(typed).trim();
  const value = /^(\d+(e\d+)?|\d{1,3}([,_]\d{3})+)$/i.test(text) ? Number(text.replace(/[,_]/g, "")) : Number.NaN;
  if (value >= least && value <= most) return value;
  throw new InputError(`${what} must be a whole number from ${least} to ${grouped(most)}, not ${quoted(typed)}.`);
}

/** A share from 0 to 1, given as such or typed as `0.25`, `0,25` or `25%`. */
function readShare(what: string, typed: unknown): number {
  const [, digits, isPercent] = /^(\d*[.,]?\d+) ?(%)?$/.exec(String(typed).trim()) ?? [];
  const share = Number(digits?.replace(",", ".")) / (isPercent ? 100 : 1);
  if (share <= 1) return share;
  throw new InputError(`${what} must be a share from 0 to 1, such as 0.25 or 25%, not ${quoted(typed)}.`);
}

/** `10` for a square, or `12x8` for width and height. */
export function readSize(what: string, typed: unknown, most: number): Size {
  const given = typed as Partial<Size> | null;
  const text = given?.width === undefined ? String(typed).trim() : `${given.width}x${given.height}`;
  const [, across, down = across] = /^(\d+)(?: ?[x×*] ?(\d+))?$/i.exec(text) ?? [];
  const [width, height] = [Number(across), Number(down)];
  if (!(width > 0 && height > 0))
    throw new InputError(`${what} must be like 10 or 12x8 (width x height), not ${quoted(typed)}.`);
  if (Math.max(width, height) > most)
    throw new LimitError(`${what} ${quoted(text)} is past the limit of ${most}x${most}.`);
  return { width, height };
}

function readValue(name: string, spec: OptionSpec, typed: unknown): unknown {
  switch (spec.kind) {
    case "flag":
      if (typeof typed === "boolean") return typed;
      throw new InputError(`${name} must be true or false, not ${quoted(typed)}.`);
    case "choice":
      return readChoice(name, String(typed === true ? (spec.bare ?? typed) : typed), spec.choices);
    case "integer":
      return readInteger(name, typed === true ? (spec.bare ?? typed) : typed, spec.least, spec.most);
    case "text":
      return String(typed);
    case "share":
      return readShare(name, typed);
    case "size":
      return readSize(name, typed, spec.most);
    case "puzzle":
      if (typeof typed === "object" && typed !== null && "family" in typed) return typed;
      throw new InputError(`${name} must be a puzzle, such as parsePuzzle gives.`);
  }
}

/** An option's value, as a program gives it or as a person types it. Throws an `InputError` that names the option. */
export function readOption<const Spec extends OptionSpec>(spec: Spec, typed: unknown): KindOf<Spec>["read"] {
  return blameOption(spec.name, (name) => readValue(name, spec, typed)) as KindOf<Spec>["read"];
}

/** Checks the settings and fills in the defaults. One that no option describes is refused, and not ignored. */
export function readSettings<const Specs extends readonly OptionSpec[]>(
  specs: Specs,
  settings: Settings,
): ReadSettings<Specs> {
  const defaults = specs.flatMap((spec) => (spec.default === undefined ? [] : [[spec.name, spec.default] as const]));
  const given = Object.entries(settings).filter(([, typed]) => typed !== undefined);
  return Object.fromEntries(
    [...defaults, ...given].map(([name, typed]) => {
      const spec = specs.find((one) => one.name === name);
      if (spec) return [name, readOption(spec, typed)];
      throw new InputError(
        `there is no option ${quoted(name)}. ${suggestion(
          name,
          specs.map((one) => one.name),
        )}`,
      );
    }),
  ) as ReadSettings<Specs>;
}
