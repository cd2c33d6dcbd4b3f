export { morajai } from "./family.ts";
export { GAME_BOXES } from "./game-boxes.ts";
export { makePuzzle as puzzleOf, press } from "./rules.ts";
export type {
  Color,
  MoraJaiGrade,
  MoraJaiMove,
  MoraJaiPuzzle,
  MoraJaiState,
  Presses,
  SharpTrope,
  Trope,
} from "./types.ts";
