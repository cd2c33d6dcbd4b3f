import type { MinuteRange } from "../../../core/contract/difficulty.ts";
import { rounded } from "../../../core/contract/grade.ts";
import { type Check, commonestShare, fairnessCheck, type Review } from "../../../core/contract/review.ts";
import type { Budget } from "../../../core/search/budget.ts";
import { counted, percent } from "../../../core/words.ts";
import { readRequest } from "../generate/request.ts";
import { encodeGoals, encodeState, PLACES } from "../rules.ts";
import type { MoraJaiGrade, MoraJaiPuzzle, Presses } from "../types.ts";
import { rateDifficulty } from "./difficulty.ts";
import { makeLossTest } from "./hazards.ts";
import { encodeEffect, tracePress, tracePresses } from "./press-trace.ts";

function checks({ tiles, goals }: MoraJaiPuzzle, grade: MoraJaiGrade, solution: Presses, budget: Budget): Check[] {
  const start = encodeState(tiles);
  const colors = new Set([...tiles, ...goals]).size;
  const lead = commonestShare(tracePresses(start, solution).map(encodeEffect));
  const openings = [...new Set(PLACES.map((place) => tracePress(start, place).state))].filter(
    (state) => state !== start,
  );
  const losing = openings.filter(makeLossTest(encodeGoals(goals), budget)).length;
  return [
    {
      name: "clarity",
      figure: colors,
      text: `It shows ${counted(colors, "colour")}, each with a rule to keep in mind.`,
      warning: colors > 8,
    },
    {
      name: "prototypes",
      figure: rounded(lead, 2),
      text: `One effect makes up ${percent(lead)} of the presses, and ${counted(grade.idleColors, "colour is", "colours are")} not needed.`,
      warning: grade.idleColors > 2 || (grade.depth >= 8 && lead > 0.75),
    },
    {
      name: "repetition",
      figure: grade.repeats,
      text: `Repeats cover ${percent(grade.repeats)} of the dullest shortest solution.`,
      warning: grade.repeats > 0.5,
    },
    {
      name: "guess",
      figure: rounded(losing / openings.length, 2),
      text: `Of ${counted(openings.length, "opening press", "opening presses")}, ${losing} ${losing === 1 ? "is" : "are"} proven to lose.`,
      warning: losing >= 3 && losing === openings.length - 1,
    },
    fairnessCheck(rateDifficulty(grade)),
  ];
}

/** From 1 star to 5. Stars and minutes both follow the complexity, so the ranges do not overlap. */
const ROUND_MINUTES: readonly MinuteRange[] = [
  [1.8, 3],
  [3.4, 5.7],
  [6.3, 13.5],
  [15, 22],
  [24.5, 34],
];

export const review: Review<MoraJaiPuzzle, Presses> = {
  mode: ({ goals }) => (new Set(goals).size === 1 ? "One goal" : "Mixed goals"),
  checks,
  fits: {
    depth({ solution = [] }, depth: string): boolean {
      const [least, most] = readRequest({ depth }).depths;
      return solution.length >= least && solution.length <= most;
    },
    goals: ({ goals }, asked: string) => asked === "same" && new Set(goals).size === 1,
  },
  repertoire: ROUND_MINUTES.map((minutes, k) => ({ stars: k + 1, minutes, mode: "Mixed goals" })),
  // The ranges of minutes do not overlap, so every week rises.
  week: [
    { name: "With a flourish", stars: 1, minutes: "1-3.2", goals: "same", uses: "finale" },
    { name: "In the pink", stars: 2, minutes: "3.3-4.5", uses: "pink" },
    { name: "Out of thin air", stars: 2, minutes: "4.6-6.2", uses: "forge" },
    { name: "High tide", stars: 3, minutes: "6.3-8.9", uses: "flood" },
    { name: "The scenic route", stars: 3, minutes: "9-13.9", uses: "detour" },
    { name: "Fool's gold", stars: 4, minutes: "14-22.9", uses: "bait" },
    { name: "Masquerade", stars: 5, minutes: "23-40", uses: "mimic" },
  ],
};
