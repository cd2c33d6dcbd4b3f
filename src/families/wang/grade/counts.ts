import { OFF_BOARD, SIDES, WILD } from "../geometry.ts";
import type { Model } from "../solve/model.ts";
import type { Position } from "../solve/position.ts";
import type { Side, WangPuzzle } from "../types.ts";

// Arguments that count the sides of one colour among the pieces that are left. A side of an empty cell is asked for a
// colour by a wall or a placed tile, and is otherwise free. What a count shows stays true as the board fills.

/** The fewest stars that allow counts. */
export const COUNTING_STARS = 3;

/** Walls and placed tiles ask for all but `spare` of the `supply`, which leaves too few for a new join. */
export interface Shortage {
  readonly kind: "shortage";
  readonly color: Side;
  /** The colour that meets it. */
  readonly partner: Side;
  /** Undefined where pieces turn, since then all four are counted together. */
  readonly side?: number;
  readonly supply: number;
  readonly spare: number;
}

/** These colours have more sides to spare than can find partners, by just enough to fill the border on one side. */
export interface FullBorder {
  readonly kind: "border";
  readonly side: number;
  readonly surpluses: ReadonlyMap<Side, number>;
}

export type Count = Shortage | FullBorder;

/** By side: how many of a colour the pieces left have, and how many of those nothing asks for. */
export interface Tally {
  readonly supply: number[];
  readonly spare: number[];
}

/** In a set of free sides, bit s is side s toward an empty cell, and bit 4 + s is that side on the border. */
const INNER = 0x01;
const OUTER = 0x10;

const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);

export function hasWildcard(piece: WangPuzzle["pieces"][number]): boolean {
  return "sides" in piece ? piece.sides.includes(WILD) : piece.cells.some(({ sides }) => sides.includes(WILD));
}

/** Rotation Only and puzzles with wildcards have no counts. */
export function hasCounts({ isTurning, puzzle }: Model): boolean {
  return !isTurning && !puzzle.pieces.some(hasWildcard);
}

/** By colour, for those of the pieces left and those that meet them. */
export function tallySides(board: Position): Map<Side, Tally> {
  const { stocks, meet } = board.model;
  const tallies = new Map<Side, Tally>();
  const open = (color: Side): Tally => {
    const tally = tallies.get(color) ?? { supply: [0, 0, 0, 0], spare: [0, 0, 0, 0] };
    tallies.set(color, tally);
    return tally;
  };
  stocks.forEach(({ forms }, stock) => {
    const copies = board.copiesLeft(stock);
    for (const { sides } of copies > 0 ? forms[0] : []) {
      for (const side of SIDES) {
        const tally = open(sides[side]);
        tally.supply[side] += copies;
        tally.spare[side] += copies;
      }
    }
  });
  for (const color of [...tallies.keys()]) open(meet(color));
  for (const cell of board.listEmptyCells()) {
    for (const side of SIDES) {
      const color = board.askedColor(cell, side);
      if (color !== undefined) open(color).spare[side]--;
    }
  }
  return tallies;
}

/** The set of an empty cell's free sides. */
function findFreeSides(board: Position, cell: number): number {
  let free = 0;
  for (const side of SIDES) {
    if (board.askedColor(cell, side) === undefined)
      free |= (board.model.neighbours[4 * cell + side] === OFF_BOARD ? OUTER : INNER) << side;
  }
  return free;
}

/** The empty cells that have a free side on one border. */
export function listFreeBorder(board: Position, side: number): number[] {
  const { neighbours, walls } = board.model;
  return board
    .listEmptyCells()
    .filter((cell) => neighbours[4 * cell + side] === OFF_BOARD && walls[4 * cell + side] === undefined);
}

/** All that counting shows. */
export function listCounts(board: Position): Count[] {
  const { puzzle, slack, meet } = board.model;
  if (!hasCounts(board.model)) return [];
  board.budget.spend(4 * board.stepsToPlace);
  const tallies = tallySides(board);
  const counts: Count[] = [];
  for (const [color, { supply, spare }] of tallies) {
    const partner = meet(color);
    if (!puzzle.rotations) {
      for (const side of SIDES)
        if (spare[side] === 0) counts.push({ kind: "shortage", color, partner, side, supply: supply[side], spare: 0 });
    } else if (sum(spare) < (partner === color ? 2 : 1))
      counts.push({ kind: "shortage", color, partner, supply: sum(supply), spare: sum(spare) });
  }
  for (const side of slack === 0 && !puzzle.rotations ? SIDES : []) {
    const surpluses = new Map<Side, number>();
    for (const [color, { spare }] of tallies) {
      const surplus = spare[side] - (tallies.get(meet(color))?.spare[side ^ 2] ?? 0);
      if (surplus > 0) surpluses.set(color, surplus);
    }
    if (surpluses.size > 0 && sum([...surpluses.values()]) === listFreeBorder(board, side).length)
      counts.push({ kind: "border", side, surpluses });
  }
  return counts;
}

/** The set of free sides from which a count bars a colour. */
function findBarredSides(count: Count, color: Side): number {
  if (count.kind === "border") return count.surpluses.has(color) ? 0 : OUTER << count.side;
  const [own, facing] = count.side === undefined ? [0b1111, 0b1111] : [1 << count.side, 1 << (count.side ^ 2)];
  const isSpent = color === count.color && count.spare === 0;
  return (isSpent ? (INNER | OUTER) * own : 0) | (color === count.partner ? INNER * facing : 0);
}

/** Whether a count bars a colour from a side of an empty cell. */
export function bars(board: Position, count: Count, cell: number, side: number, color: Side): boolean {
  return (findBarredSides(count, color) & findFreeSides(board, cell) & ((INNER | OUTER) << side)) !== 0;
}

/** Takes away the options that some counts rule out. */
export function strikeOut(board: Position, counts: readonly Count[]): void {
  if (counts.length === 0) return;
  const byColor = new Map<Side, number>();
  const byFace = board.model.faces.map(({ sides, stock }) => {
    let barred = 0;
    for (const side of board.copiesLeft(stock) > 0 ? SIDES : []) {
      const color = sides[side];
      const all = byColor.get(color) ?? counts.reduce((set, count) => set | findBarredSides(count, color), 0);
      byColor.set(color, all);
      barred |= all & ((INNER | OUTER) << side);
    }
    return barred;
  });
  for (const cell of board.listEmptyCells()) {
    const free = findFreeSides(board, cell);
    board.budget.spend(2 + (board.optionCount(cell) >> 2));
    for (const face of board.facesAt(cell)) if (byFace[face] & free) board.exclude({ cell, face });
  }
}

/** What `look` finds without the options that some counts rule out. The position is then as it was. */
export function withCounts<T>(board: Position, counts: readonly Count[], look: () => T): T {
  board.save();
  strikeOut(board, counts);
  const seen = look();
  board.restore();
  return seen;
}
