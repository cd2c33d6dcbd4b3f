export { marupeke } from "./family.ts";
export { brokenCells, type MarupekeMove, type MarupekeState } from "./play.ts";
export type { MarupekeGrade, MarupekePuzzle } from "./types.ts";
