import { Budget, withinBudget } from "../../core/search/budget.ts";
import { LETTERS, VIOLET, YELLOW } from "../../families/morajai/colors.ts";
import { gradeWithSolution } from "../../families/morajai/grade/grade.ts";
import type { TracedPress } from "../../families/morajai/grade/press-trace.ts";
import { makePuzzle } from "../../families/morajai/rules.ts";
import type { MoraJaiGrade, MoraJaiPuzzle } from "../../families/morajai/types.ts";
import type { Leaf } from "./filter.ts";

export type Mined = MoraJaiPuzzle & { readonly grade: MoraJaiGrade };

export interface GradedLeaf {
  readonly puzzle: Mined;
  /** A letter for the effect of each press of its dullest solution. */
  readonly effects: string;
}

/** Yellow and violet share a letter, since a mirror exchanges them. */
function spellPress({ acting, copies }: TracedPress): string {
  const letter = LETTERS[acting === YELLOW ? VIOLET : acting];
  return copies ? letter.toLowerCase() : letter;
}

/** Null for a leaf whose grade takes more steps. */
export function gradeLeaf({ box, state, depth }: Leaf, steps: number): GradedLeaf | null {
  const puzzle = { ...makePuzzle(box, state), depth };
  const found = withinBudget(
    () => gradeWithSolution(puzzle, new Budget({ steps })),
    (reason) => reason,
  );
  return typeof found === "string"
    ? null
    : { puzzle: { ...puzzle, grade: found.grade }, effects: found.dullest.map(spellPress).join("") };
}
