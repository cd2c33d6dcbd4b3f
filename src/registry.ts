import type { Play, Verifier, WholeFamily } from "./core/contract/family.ts";
import type { Grade } from "./core/contract/grade.ts";
import type { GivenSettings, Settings } from "./core/contract/options.ts";
import { markOutside } from "./core/contract/outside.ts";
import type { Puzzle } from "./core/contract/puzzle.ts";
import { checkRegistration, type Registration } from "./core/contract/registration.ts";
import { InputError } from "./core/errors.ts";
import { plainName } from "./core/reading/names.ts";
import { suggestion } from "./core/spelling.ts";
import { quoted } from "./core/words.ts";
import { marupeke } from "./families/marupeke/family.ts";
import { morajai } from "./families/morajai/family.ts";
import { wang } from "./families/wang/family.ts";

/** The built-in families. A verifier is loaded on demand, since it may bring a SAT solver with it. */
const BUILT_IN = {
  marupeke: {
    family: marupeke,
    verifier: async () => (await import("./verify/marupeke/verifier.ts")).marupekeVerifier,
  },
  wang: { family: wang, verifier: async () => (await import("./verify/wang/verifier.ts")).wangVerifier },
  morajai: { family: morajai, verifier: async () => (await import("./verify/morajai/verifier.ts")).morajaiVerifier },
} satisfies Record<string, Registration>;

export type FamilyName = keyof typeof BUILT_IN;

type BuiltIn<Name extends FamilyName> = (typeof BUILT_IN)[Name]["family"];
type MoveArguments<Name extends FamilyName> = Parameters<BuiltIn<Name>["play"]["move"]>;

// What a family's name gives. Any other name, or one held in a `string`, gives the types of the contract.

export type PuzzleOf<Name extends string> = Name extends FamilyName
  ? ReturnType<BuiltIn<Name>["notation"]["fromJson"]>
  : Puzzle;
export type StateOf<Name extends string> = Name extends FamilyName ? MoveArguments<Name>[1] : unknown;
export type MoveOf<Name extends string> = Name extends FamilyName ? MoveArguments<Name>[2] : unknown;
export type GradeOf<Name extends string> = Name extends FamilyName
  ? Extract<ReturnType<BuiltIn<Name>["grader"]["grade"]>, { status: "graded" }>["grade"]
  : Grade;
export type OptionsOf<Name extends string> = Name extends FamilyName
  ? GivenSettings<BuiltIn<Name>["generator"]["options"]>
  : Settings;

/** The type that a value has in a variable without an annotation, where `"O"` becomes `string`. */
type Widened<T> = T extends string
  ? string
  : T extends number
    ? number
    : T extends boolean
      ? boolean
      : { readonly [Key in keyof T]: Widened<T[Key]> };

/** `M` if it says nothing of its keys, as `unknown`, `object` and a record do. Otherwise `never`. */
type Opaque<M> = unknown extends M ? M : string extends keyof M ? M : M extends object ? Keyless<M> : never;
type Keyless<M> = [keyof M] extends [never] ? M : never;

/** Play that takes a puzzle and a state of any type. The compiler checks a move's shape, and `move` its values. */
interface NamedPlay<State, Move> extends Omit<Play<Puzzle, unknown, Move>, "start" | "move"> {
  start(puzzle: Puzzle): State;
  move<M extends Widened<Move>>(puzzle: Puzzle, state: unknown, move: Move | M): State;
  move<M>(puzzle: Puzzle, state: unknown, move: M & Opaque<M>): State;
}

/**
 * A built-in family has its own types, and still takes a plain `Puzzle`, such as `parsePuzzle` gives.
 * A union of names gives the contract's types, since the methods of a union of families could not be called.
 */
export type FamilyOf<Name extends string, Whole extends string = Name> = Name extends FamilyName
  ? [Whole] extends [Name]
    ? Omit<BuiltIn<Name>, "play"> &
        Omit<WholeFamily, "play"> & { readonly play: NamedPlay<StateOf<Name>, MoveOf<Name>> }
    : WholeFamily
  : WholeFamily;

const registrations = new Map<string, Registration>(Object.entries(BUILT_IN));

/** The families that the prebuilt site can play. */
export const builtInFamilies: readonly WholeFamily[] = Object.values(BUILT_IN).map(({ family }) => family);

const registered = [...builtInFamilies];

/** The built-in families, and then the others in the order of their registration. */
export const families: readonly WholeFamily[] = registered;

/** Adds a family on this thread. Throws `InputError` if it breaks the contract, or if its name is taken. */
export function registerFamily(registration: Registration): void {
  checkRegistration(registration, [...registrations.keys()]);
  const { family, verifier } = registration;
  markOutside(family);
  registrations.set(family.name, { family, verifier });
  registered.push(family);
}

export function isBuiltIn(name: string): boolean {
  return Object.hasOwn(BUILT_IN, name);
}

/** The family of a stored puzzle, or undefined if its plugin is not loaded. */
export function findFamily(name: string): WholeFamily | undefined {
  return registrations.get(name)?.family;
}

function getRegistration(name: string): Registration {
  const registration = registrations.get(plainName(name));
  if (registration) return registration;
  throw new InputError(`there is no family ${quoted(name)}. ${suggestion(name, [...registrations.keys()])}`);
}

export function familyNamed<Name extends string>(name: Name): FamilyOf<Name>;
export function familyNamed(name: string): WholeFamily;
export function familyNamed(name: string): WholeFamily {
  return getRegistration(name).family;
}

export async function verifierNamed(name: string): Promise<Verifier> {
  const { verifier } = getRegistration(name);
  const loaded = typeof verifier === "function" ? await verifier() : verifier;
  if (typeof loaded?.verify === "function") return loaded;
  throw new InputError(`the loader of the verifier of ${quoted(name)} gave no object with a verify function.`);
}
