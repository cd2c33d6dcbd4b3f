import { GAME_BOXES } from "./game-boxes.ts";
import { rateDifficulty } from "./grade/difficulty.ts";
import type { MoraJaiGrade, MoraJaiPuzzle } from "./types.ts";

// Grading all of the game's boxes would hold a page up for a second or more. So two parts of each grade are kept
// here, in the order of the boxes, and a test compares them with the grader's.
const COMPLEXITIES = [
  6.98, 5.69, 15.03, 2.28, 6.13, 9.71, 7.96, 5, 9.68, 7.61, 13.5, 8.96, 18.64, 9.66, 7.89, 7.05, 17.8, 10, 11.07, 9.82,
  12.44, 13.11, 14.04, 13.59, 10.19, 10.83, 6.02, 17.69, 7.5, 6.55, 11.61, 11.17, 9.15, 8.4, 8.17, 13.73, 14.18, 8.02,
  9.63, 12.6, 18.61, 10.97, 12.85, 6.75, 11.21, 13.28, 13.88, 9.62, 15.49, 11.71, 15.04, 10.67, 9, 9, 10.2, 9.36, 16.73,
  15.98, 12.92, 16.82, 12.62, 17.98, 14.39, 10.46, 22.09, 18.81, 11.08, 11.37, 11.77, 19.9, 16.43,
];
const DEPTHS = [
  9, 4, 8, 4, 10, 6, 4, 2, 7, 12, 10, 9, 16, 13, 9, 11, 12, 7, 10, 9, 11, 11, 13, 15, 18, 10, 7, 15, 3, 8, 6, 6, 7, 6,
  7, 10, 8, 4, 6, 10, 20, 5, 9, 6, 10, 11, 8, 10, 11, 9, 10, 12, 3, 3, 9, 8, 11, 12, 10, 9, 6, 10, 12, 9, 15, 15, 9, 18,
  9, 13, 13,
];

/** A box with what a list shows of its grade. */
export type RatedBox = { readonly puzzle: MoraJaiPuzzle } & Pick<MoraJaiGrade, "stars" | "minutes" | "depth">;

export const RATED_GAME_BOXES: readonly RatedBox[] = GAME_BOXES.map((puzzle, k) => ({
  puzzle,
  depth: DEPTHS[k],
  ...rateDifficulty({ complexity: COMPLEXITIES[k], depth: DEPTHS[k] }),
}));
