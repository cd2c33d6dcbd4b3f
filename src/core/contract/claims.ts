import type { Family } from "./family.ts";
import type { Puzzle } from "./puzzle.ts";

/** The fields of a family's puzzles that follow from the others. */
export function listClaimFields({ notation }: { readonly notation: Pick<Family["notation"], "claims"> }): string[] {
  return ["solution", "grade", ...(notation.claims ?? [])];
}

export function withoutFields(puzzle: Puzzle, fields: readonly string[]): Puzzle {
  return Object.fromEntries(Object.entries(puzzle).filter(([field]) => !fields.includes(field))) as Puzzle;
}

/** The fields to store with a puzzle that has this solution. */
export function makeClaims(family: Family, solution: unknown): { readonly solution: unknown } {
  return family.claims?.(solution) ?? { solution };
}
