// The grid kit: what any puzzle of marks on a grid needs.

export { nameCell } from "../words.ts";
export { Alphabet } from "./alphabet.ts";
export { createGridNotation } from "./notation.ts";
export { createGridView } from "./picture.ts";
export { createGridPlay, type GridMove, type GridState } from "./play.ts";
export { type GridPuzzle, setCell } from "./rows.ts";
export { GridSymmetries } from "./symmetry.ts";
