export { wang } from "./family.ts";
export { type Periods, periods } from "./periods/analysis.ts";
export { type Signature, signaturesUpTo } from "./periods/periods.ts";
export { type Polyomino, polyominoCells, polyominoFor, polyominoSignature } from "./periods/polyomino.ts";
export type { WangMove, WangState } from "./play.ts";
export type { Piece, Placement, WangGrade, WangPuzzle } from "./types.ts";
