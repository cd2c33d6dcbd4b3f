import type { Family } from "./family.ts";
import type { Puzzle } from "./puzzle.ts";

type Claiming = { readonly notation: Pick<Family["notation"], "claims"> };

/** The fields of a family's puzzles that follow from the others. */
export function listClaimFields({ notation }: Claiming): string[] {
  return ["solution", "grade", ...(notation.claims ?? [])];
}

export function withoutFields(puzzle: Puzzle, fields: readonly string[]): Puzzle {
  return Object.fromEntries(Object.entries(puzzle).filter(([field]) => !fields.includes(field))) as Puzzle;
}

/** The rules, the name and the author. The seed goes too, since it would make the solution again. */
export function removeClaims(family: Claiming, puzzle: Puzzle): Puzzle {
  return withoutFields(puzzle, ["seed", ...listClaimFields(family)]);
}

/** The fields to store with a puzzle that has this solution. */
export function makeClaims(family: Family, solution: unknown): { readonly solution: unknown } {
  return family.claims?.(solution) ?? { solution };
}
