import type { Techniques } from "../../../core/contract/techniques.ts";
import { Budget } from "../../../core/search/budget.ts";
import { COLORS, encodeColor } from "../colors.ts";
import { encodeGoals, encodeState } from "../rules.ts";
import { type Layers, search } from "../solve/search.ts";
import type { Color, MoraJaiGrade, MoraJaiPuzzle } from "../types.ts";
import { makeTropeMeasure, type Play } from "./find-tropes.ts";
import { gradeWithSolution } from "./grade.ts";
import { findLeastCost } from "./hazards.ts";
import { TROPE_NAMES, TROPES, type Trope } from "./tropes.ts";

/** A trope, or a colour that has to be pressed. Gray does nothing, so no shortest solution presses it. */
export type Technique = Trope | Exclude<Color, "gray">;

const PRESSED_COLORS = COLORS.filter((color) => color !== "gray");
export const TECHNIQUE_NAMES: readonly Technique[] = [...TROPE_NAMES, ...PRESSED_COLORS];

export function isTrope(name: Technique): name is Trope {
  return name in TROPES;
}

/** The fewest times that a shortest solution presses a tile of this colour. A blue tile is blue, whatever it copies. */
function countPressesOf(color: Color, layers: Layers): number {
  return findLeastCost(layers, ({ before, place }) => Number(before[place] === encodeColor(color)));
}

/** A measure of how far a solution goes toward each technique. It uses the technique if that is 1 or more. */
export function makeTechniqueMeasure(play: Play): (name: Technique) => number {
  const measureTrope = makeTropeMeasure(play);
  return (name) => (isTrope(name) ? measureTrope(name) : countPressesOf(name, play.layers));
}

/** The colours that every shortest solution presses. */
function listPressedColors(layers: Layers): Technique[] {
  return PRESSED_COLORS.filter((color) => countPressesOf(color, layers) > 0);
}

function find(puzzle: MoraJaiPuzzle & { readonly grade?: MoraJaiGrade }, budget = new Budget()): Technique[] {
  const outcome = search(encodeGoals(puzzle.goals), encodeState(puzzle.tiles), budget, true);
  const graded = puzzle.grade ? { grade: puzzle.grade } : gradeWithSolution(puzzle, budget);
  if ("reason" in outcome || typeof graded === "string") return [];
  return [...graded.grade.tropes, ...listPressedColors(outcome.layers)];
}

export const techniques: Techniques<MoraJaiPuzzle> = {
  texts: Object.fromEntries(
    TECHNIQUE_NAMES.map((name) => [
      name,
      isTrope(name) ? `The solution ${TROPES[name]}.` : `Every shortest solution presses a tile that is ${name}.`,
    ]),
  ),
  find,
};
