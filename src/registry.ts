import type { Verifier, WholeFamily } from "./core/contract/family.ts";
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
import type { NumberingSettings } from "./families/morajai/notation/numbering.ts";
import type { NotationSettings as MoraJaiNotationSettings } from "./families/morajai/notation/options.ts";
import { wang } from "./families/wang/family.ts";
import type { NotationSettings as WangNotationSettings } from "./families/wang/notation/options.ts";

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
export type FamilyOf<Name extends string> = Name extends FamilyName ? BuiltIn<Name> : WholeFamily;

/** The options of the built-in families' notations, and those of their views. */
export type NotationOptions = WangNotationSettings & MoraJaiNotationSettings;
export type ViewOptions = NumberingSettings;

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

export function familyNamed<Name extends string>(name: Name): FamilyOf<Name> {
  return getRegistration(name).family as FamilyOf<Name>;
}

export async function verifierNamed(name: string): Promise<Verifier> {
  const { verifier } = getRegistration(name);
  const loaded = typeof verifier === "function" ? await verifier() : verifier;
  if (typeof loaded?.verify === "function") return loaded;
  throw new InputError(`the loader of the verifier of ${quoted(name)} gave no object with a verify function.`);
}
