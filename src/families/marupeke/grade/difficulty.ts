import type { Level } from "../../../core/contract/grade.ts";
import type { MarupekeGrade, Rows } from "../types.ts";

/** The most cells in a chain of 3 stars. Wang puzzles have the same bound, so that stars compare across families. */
export const MAX_SHORT_CHAIN = 6;

/** The level of the puzzles that have 1, 2, 3, 4 and 5 stars. */
export const LEVEL_BY_STARS: Readonly<Record<number, Level>> = {
  1: "easy",
  2: "medium",
  3: "hard",
  4: "hard",
  5: "expert",
};

const SECONDS_A_CELL = 2.5;
const SECONDS_A_SCARCE_MOVE = 5;
const SECONDS_A_PROOF_CELL = 10;

/** Stars follow the hardest step, so a larger board takes more minutes and earns no more stars. */
export function rateStars(level: Level, longestProof: number, needsSearch: boolean): number | null {
  if (needsSearch) return null;
  return { easy: 1, medium: 2, hard: longestProof <= MAX_SHORT_CHAIN ? 3 : 4, expert: 5 }[level];
}

export function countEmpty(rows: Rows): number {
  return rows.join("").replace(/[^.]/g, "").length;
}

/** A model of a practised solver's time. */
export function estimateMinutes(
  emptyCells: number,
  { proofLength, scarcity }: Pick<MarupekeGrade, "proofLength" | "scarcity">,
): number {
  return (SECONDS_A_CELL * emptyCells + SECONDS_A_SCARCE_MOVE * scarcity + SECONDS_A_PROOF_CELL * proofLength) / 60;
}
