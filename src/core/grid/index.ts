// The grid kit: what any puzzle of marks on a grid needs.

// The helpers with which a family meets the rest of its contract.
export { describeMinutes, describeStars, roundMinutes, STARS_OPTION } from "../contract/difficulty.ts";
export { LEVEL_OPTION } from "../contract/generator.ts";
export { LEVELS, makeFingerprint, tryGrading } from "../contract/grade.ts";
export { readSettings } from "../contract/options.ts";
export { FORMAT } from "../contract/puzzle.ts";
export { fairnessCheck } from "../contract/review.ts";
export { element, label } from "../picture.ts";
export { firstAnswer } from "../search/answer.ts";
export { countUpTo } from "../search/counting.ts";
export { Alphabet, type AlphabetSpec } from "./alphabet.ts";
export { createGridNotation, type GridNotationSpec } from "./notation.ts";
export { createGridView, type GridViewSpec, type MarkPlace } from "./picture.ts";
export { createGridPlay, type GridMove, type GridPlaySpec, type GridState } from "./play.ts";
export { type GridPuzzle, MAX_SIDE, nameCell, type Rows, setCell } from "./rows.ts";
export { GridSymmetries } from "./symmetry.ts";
