// The grid kit: what any puzzle of marks on a grid needs.

export { nameCell } from "../words.ts";
export { Alphabet, type AlphabetSpec } from "./alphabet.ts";
export type { MarkPlace } from "./marks.ts";
export { createGridNotation, type GridNotationSpec } from "./notation.ts";
export { createGridView, type GridViewSpec } from "./picture.ts";
export { createGridPlay, type GridMove, type GridPlaySpec, type GridState } from "./play.ts";
export { type GridPuzzle, type Rows, setCell } from "./rows.ts";
export { GridSymmetries } from "./symmetry.ts";
