export { marupeke } from "./family.ts";
export { brokenCells, type MarupekeMove, type MarupekeState } from "./play.ts";
export type { Mark, MarupekeGhost, MarupekeGrade, MarupekePuzzle, Rows, Technique } from "./types.ts";
