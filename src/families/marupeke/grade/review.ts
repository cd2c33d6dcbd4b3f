import type { MinuteRange } from "../../../core/contract/difficulty.ts";
import { rounded } from "../../../core/contract/grade.ts";
import type { Size } from "../../../core/contract/options.ts";
import { type Check, commonestShare, fairnessCheck, type Review } from "../../../core/contract/review.ts";
import { setCell } from "../../../core/grid/rows.ts";
import type { Budget } from "../../../core/search/budget.ts";
import { counted, percent } from "../../../core/words.ts";
import { listOrbits, type PatternSymmetry } from "../generate/orbits.ts";
import { cellOf, parseGrid, shapeOfRows } from "../grid.ts";
import { FIGURE_NAMES } from "../shapes/figures.ts";
import { deductions } from "../solve/deduce.ts";
import type { MarupekeGrade, MarupekePuzzle, Rows } from "../types.ts";
import { countEmpty } from "./difficulty.ts";
import { makeForm, measureReasoning } from "./grade.ts";

const MAX_CELLS_TRIED = 3;
/** Below this complexity a puzzle is too short for any guess to spoil it. */
const WORTH_GUESSING = 25;

/**
 * The largest share of the complexity that one lucky guess removes. Only the cells with the longest proofs are tried.
 */
function measureGuessShare(rows: Rows, solution: Rows, { complexity }: MarupekeGrade, budget: Budget): number {
  const shape = shapeOfRows(rows);
  const steps = [...deductions(shape, parseGrid(rows), parseGrid(solution), true, budget)];
  const hardest = steps.flatMap((step) => ("length" in step ? step : [])).sort((a, b) => b.length - a.length);
  const rests = hardest.slice(0, MAX_CELLS_TRIED).map(({ place }) => {
    const cell = cellOf(shape, place);
    const helped = setCell(rows, cell, solution.join("")[cell]);
    return countEmpty(helped) > 0 ? measureReasoning(makeForm(helped, solution), budget).complexity : 0;
  });
  return 1 - Math.min(complexity, ...rests) / complexity;
}

function checks({ rows }: MarupekePuzzle, grade: MarupekeGrade, solution: Rows, budget: Budget): Check[] {
  const clues = [...rows.join("").replace(/[.#]/g, "")];
  const [side, crowding] = [Math.max(rows.length, rows[0].length), rounded(grade.filled + grade.blocks, 2)];
  const [lead, guess] = [commonestShare(clues), measureGuessShare(rows, solution, grade, budget)];
  const isLarge = Math.min(rows.length, rows[0].length) >= 6;
  return [
    {
      name: "clarity",
      figure: crowding,
      text: `Clues and blocks fill ${percent(crowding)} of the board, whose longer side has ${counted(side, "cell")}.`,
      warning: (isLarge && crowding > 0.5) || side > 20,
    },
    {
      // Catalogs store this check under the name that it has in every built-in family.
      name: "prototypes",
      figure: rounded(lead, 2),
      text: `The commoner mark makes up ${percent(lead)} of the ${counted(clues.length, "clue")}.`,
      warning: clues.length >= 8 && lead > 0.85,
    },
    {
      name: "repetition",
      figure: grade.brick,
      text: `The answer agrees with a brick pattern on ${percent(grade.brick)} of its cells.`,
      warning: isLarge && grade.brick > 0.8,
    },
    {
      name: "guess",
      figure: rounded(guess, 2),
      text: `One lucky mark takes away ${percent(guess)} of the complexity.`,
      warning: guess > 0.75 && grade.complexity > WORTH_GUESSING,
    },
    fairnessCheck(grade),
  ];
}

/** Whether the blocks and the places of the clues have a symmetry. */
function hasSymmetry({ rows }: MarupekePuzzle, symmetry: PatternSymmetry): boolean {
  const [shape, pattern] = [shapeOfRows(rows), parseGrid(rows.map((row) => row.replaceAll("X", "O")))];
  if (shape.width !== shape.height && ["quarter-turn", "diagonal"].includes(symmetry)) return false;
  return listOrbits(shape, symmetry).every((orbit) => orbit.every((place) => pattern[place] === pattern[orbit[0]]));
}

/** From 1 star to 5, the times of the boards from 4×4 to about 16×16 that are quick to make. */
const ROUND_MINUTES: readonly MinuteRange[] = [
  [0.7, 8],
  [1.5, 15],
  [4.5, 24],
  [6.5, 40],
  [11, 60],
];

export const review: Review<MarupekePuzzle, Rows> = {
  mode: () => "Classic",
  checks,
  fits: {
    size: ({ rows }, { width, height }: Size) => rows.length === height && rows[0].length === width,
    symmetry: hasSymmetry,
    maxFilled: ({ grade }, most: number) => (grade as MarupekeGrade).filled <= most,
    maxBrick: ({ grade }, most: number) => (grade as MarupekeGrade).brick <= most,
  },
  repertoire: ROUND_MINUTES.map((minutes, k) => ({
    stars: k + 1,
    minutes,
    mode: "Classic",
    settings: { symmetry: "half-turn" },
  })),
  // The ranges of minutes do not overlap, so every week rises.
  week: [
    { name: "Topsy-turvy", stars: 1, minutes: "1-2.4", size: 6, symmetry: "half-turn" },
    { stars: 1, minutes: "2.5-4.1", figure: FIGURE_NAMES },
    { name: "Day $day", stars: 2, minutes: "4.2-5.1", size: "11x9", spell: "$day" },
    { stars: 2, minutes: "5.2-7.9", figure: FIGURE_NAMES },
    { name: "Cornered", stars: 3, minutes: "8-11.9", size: 9, uses: "corner" },
    { name: "Looking glass", stars: 4, keys: 3, minutes: "12-18.9", size: 10, symmetry: "mirror" },
    { name: "Wheels within wheels", stars: 5, keys: 3, minutes: "19-40", size: 9 },
  ],
};
