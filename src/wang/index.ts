export { type PeriodOptions, type Periods, periods } from "./analysis.ts";
export { wang } from "./family.ts";
export { type Signature, signaturesUpTo } from "./periods.ts";
export type { WangMove, WangState } from "./play.ts";
export { type Polyomino, polyominoCells, polyominoFor, polyominoSignature } from "./polyomino.ts";
export type {
  Loop,
  Mode,
  Piece,
  Placement,
  Placements,
  Side,
  Sides,
  Tile,
  Wall,
  WangGrade,
  WangPuzzle,
} from "./types.ts";
