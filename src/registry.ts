import type { Verifier, WholeFamily } from "./core/contract/family.ts";
import { InputError } from "./core/errors.ts";
import { plainName } from "./core/reading/names.ts";
import { suggestion } from "./core/spelling.ts";
import { quoted } from "./core/words.ts";
import { marupeke } from "./families/marupeke/family.ts";
import { morajai } from "./families/morajai/family.ts";
import { wang } from "./families/wang/family.ts";

interface Entry {
  readonly family: WholeFamily;
  /** Loaded on demand, since a verifier may bring a SAT solver with it. */
  verifier(): Promise<Verifier>;
}

const ENTRIES: readonly Entry[] = [
  { family: marupeke, verifier: async () => (await import("./verify/marupeke/verifier.ts")).marupekeVerifier },
  { family: wang, verifier: async () => (await import("./verify/wang/verifier.ts")).wangVerifier },
  { family: morajai, verifier: async () => (await import("./verify/morajai/verifier.ts")).morajaiVerifier },
];

export const families: readonly WholeFamily[] = ENTRIES.map(({ family }) => family);

function entryNamed(name: string): Entry {
  const entry = ENTRIES.find(({ family }) => family.name === plainName(name));
  if (entry) return entry;
  const names = families.map((family) => family.name);
  throw new InputError(`there is no family ${quoted(name)}. ${suggestion(name, names)}`);
}

export function familyNamed(name: string): WholeFamily {
  return entryNamed(name).family;
}

export function verifierNamed(name: string): Promise<Verifier> {
  return entryNamed(name).verifier();
}
