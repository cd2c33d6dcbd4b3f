export { morajai } from "./family.ts";
export { GAME_BOXES } from "./game-boxes.ts";
export type { Trope } from "./grade/tropes.ts";
export { makePuzzle as puzzleOf, press } from "./rules.ts";
export type { Color, MoraJaiGrade, MoraJaiMove, MoraJaiPuzzle, MoraJaiState } from "./types.ts";
