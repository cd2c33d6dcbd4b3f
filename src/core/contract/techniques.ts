import { blameOption, InputError } from "../errors.ts";
import type { Budget } from "../search/budget.ts";
import { readChoice, splitItems } from "./options.ts";
import type { Puzzle } from "./puzzle.ts";

/** The tricks that a family's puzzles can be asked to need, or not to need. */
export interface Techniques<P extends Puzzle = Puzzle> {
  /** A sentence for each name. */
  readonly texts: Readonly<Record<string, string>>;
  /** The names of those that a proper puzzle uses. It has its solution and its grade. Throws `OutOfBudget`. */
  find(puzzle: P, budget?: Budget): string[];
}

export const USES_OPTION = {
  name: "uses",
  kind: "text",
  help: "techniques that solving it must take, as `list techniques` names them",
} as const;

export const AVOIDS_OPTION = {
  name: "avoids",
  kind: "text",
  help: "techniques that solving it must not take",
} as const;

export interface TechniqueWishes<Name extends string = string> {
  readonly uses: readonly Name[];
  readonly avoids: readonly Name[];
}

/** Reads the values of `USES_OPTION` and `AVOIDS_OPTION`. */
export function readTechniqueWishes<Name extends string>(
  typed: { readonly uses?: string; readonly avoids?: string },
  names: readonly Name[],
): TechniqueWishes<Name> {
  const [uses, avoids] = (["uses", "avoids"] as const).map((option) =>
    blameOption(option, (what) => [
      ...new Set(splitItems(typed[option] ?? "").map((one) => readChoice(what, one, names))),
    ]),
  );
  const both = uses.find((name) => avoids.includes(name));
  if (both) throw new InputError(`‹uses› and ‹avoids› both name ${both}. Keep one.`);
  return { uses, avoids };
}

/** How many wishes a puzzle with these techniques fails. */
export function countUnmetWishes({ uses, avoids }: TechniqueWishes, found: readonly string[]): number {
  return uses.filter((name) => !found.includes(name)).length + avoids.filter((name) => found.includes(name)).length;
}
