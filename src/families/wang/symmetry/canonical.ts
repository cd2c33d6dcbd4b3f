import { Budget } from "../../../core/search/budget.ts";
import {
  cellAt,
  inReadingOrder,
  layPiece,
  listCells,
  listTiles,
  makePiece,
  makeTilesKey,
  neighbourOf,
  OFF_BOARD,
  pointOf,
  SIDE_LETTERS,
  SIDES,
  WILD,
  wallColors,
} from "../geometry.ts";
import { keepUsedMates } from "../mates.ts";
import { makePuzzle } from "../rules.ts";
import { Model } from "../solve/model.ts";
import { findTilings } from "../solve/solve.ts";
import { listStocks, type Stock } from "../solve/stock.ts";
import type { Mates, Placement, Side, Tile, Wall, WangPuzzle } from "../types.ts";
import { canonicalLabelling, type Tuple } from "./labelling.ts";
import { listShifts } from "./motions.ts";
import { orientations, shiftPuzzle, stripLabels } from "./transform.ts";

/** A puzzle in one orientation, with the frame as walls, equal pieces merged and the loose start left out. */
interface Essence {
  readonly puzzle: WangPuzzle;
  readonly walls: readonly Wall[];
  readonly mates: Mates;
  /** In Rotation Only, a group that is held still is in `givens`, a tile at a time. */
  readonly stocks: readonly Pick<Stock, "count" | "forms">[];
  readonly givens: readonly { readonly x: number; readonly y: number; readonly tiles: readonly Tile[] }[];
}

const inTextOrder = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

function extractEssence(puzzle: WangPuzzle): Essence {
  const { start = [], pieces, mode } = puzzle;
  // A wall between two cells is named once, as the north or west side of one.
  const walls = wallColors(puzzle).flatMap((color, at) => {
    const isNamed = color !== undefined && ((at & 3) % 3 === 0 || neighbourOf(puzzle, at >> 2, at & 3) === OFF_BOARD);
    return isNamed ? { ...pointOf(puzzle, at >> 2), side: SIDE_LETTERS[at & 3], color } : [];
  });
  const isHeld = ({ members }: Stock): boolean =>
    mode === "rotation-only" && members.some(({ index }) => start[index].fixed);
  const all = listStocks(puzzle);
  const held = new Set(all.filter(isHeld).flatMap(({ members }) => members.map(({ index }) => index)));
  return {
    puzzle,
    walls,
    mates: keepUsedMates(puzzle.mates ?? [], [
      ...walls.map(({ color }) => color),
      ...all.flatMap(({ forms }) => forms[0].flatMap(({ sides }) => sides)),
    ]),
    stocks: all
      .filter((stock) => !isHeld(stock))
      .map(({ count, forms }) => ({ count, forms: forms.map((tiles) => tiles.toSorted(inReadingOrder)) })),
    givens: start
      .filter(({ fixed }, k) => fixed || held.has(k))
      .map(({ piece, x, y, turns }) => ({ x, y, tiles: listTiles(pieces[piece], turns) })),
  };
}

function listTuples({ walls, mates, stocks, givens }: Essence, numberOf: (color: Side) => number): Tuple[] {
  const tuple = (kind: string, tiles: readonly Tile[]): Tuple => ({
    kind: `${kind}${tiles.map(({ x, y }) => `/${x},${y}`).join("")}`,
    colors: tiles.flatMap(({ sides }) => sides.map(numberOf)),
  });
  return [
    ...walls.map(({ x, y, side, color }) => ({ kind: `wall${x},${y}${side}`, colors: [numberOf(color)] })),
    ...stocks.flatMap(({ count, forms }) => forms.map((tiles) => tuple(`stock${count}`, tiles))),
    ...givens.map(({ x, y, tiles }) => tuple(`given${x},${y}`, tiles)),
    ...mates
      .flatMap((pair) => [pair, pair.toReversed()])
      .map((pair) => ({ kind: "mates", colors: pair.map(numberOf) })),
  ];
}

/** The shifts along the loops that could give the least form, judged by what each cell holds, colours aside. */
function likelyShifts(puzzle: WangPuzzle, budget: Budget): [number, number][] {
  let shifts = listShifts(puzzle);
  if (shifts.length === 1) return shifts;
  const { walls, stocks, givens } = extractEssence(puzzle);
  const uses = new Map<Side, number>();
  for (const { forms } of stocks)
    for (const { sides } of forms[0]) for (const color of sides) uses.set(color, (uses.get(color) ?? 0) + 1);
  const marks = listCells(puzzle).map(() => 0);
  for (const { x, y, side } of walls) marks[cellAt(puzzle, x, y)] += 1 << SIDE_LETTERS.indexOf(side);
  for (const { x, y } of givens) marks[cellAt(puzzle, x, y)] += 16;
  for (const { x, y, sides } of puzzle.mode === "rotation-only" ? stocks.flatMap(({ forms }) => forms[0]) : []) {
    marks[cellAt(puzzle, x, y)] +=
      32 * sides.reduce((sum: number, color) => sum + (uses.get(color) ?? 0) ** 2, new Set(sides).size);
  }
  if (marks.every((mark) => mark === 0)) return [shifts[0]];
  for (const cell of listCells(puzzle)) {
    const { x, y } = pointOf(puzzle, cell);
    const arriving = shifts.map(([dx, dy]) => marks[cellAt(puzzle, x - dx, y - dy)]);
    const most = Math.max(...arriving);
    shifts = shifts.filter((_, k) => arriving[k] === most);
    budget.spend(shifts.length);
  }
  return shifts;
}

/** A Shuffle puzzle must start with its board covered. This cover depends on the pieces' shapes and order alone. */
function coverBoard(puzzle: WangPuzzle, budget: Budget): Placement[] {
  const blank = (tiles: readonly Tile[]): Tile[] =>
    tiles.map((tile) => ({ ...tile, sides: SIDES.map((): Side => WILD) }));
  const pieces = puzzle.pieces.map((piece) => ({ ...makePiece(blank(listTiles(piece))), count: piece.count }));
  const model = new Model({ ...puzzle, pieces, walls: [] }, budget);
  const [tiling] = findTilings(model, budget);
  const givens = puzzle.start ?? [];
  const taken = new Set(givens.map((given) => layPiece(puzzle, given)[0].cell));
  return [
    ...givens,
    ...(tiling ? model.makeSolution(tiling) : []).filter(
      (placement) => !taken.has(layPiece(puzzle, placement)[0].cell),
    ),
  ];
}

function puzzleFrom(
  { puzzle, walls, mates, stocks, givens }: Essence,
  rename: (color: Side) => Side,
  budget: Budget,
): WangPuzzle {
  const { width, height, loop = "none", mode = "place", mental = false } = puzzle;
  const renamed = (tiles: readonly Tile[]): Tile[] => tiles.map((tile) => ({ ...tile, sides: tile.sides.map(rename) }));
  const least = (forms: Stock["forms"]): Tile[] =>
    forms.map(renamed).sort((a, b) => inTextOrder(makeTilesKey(a), makeTilesKey(b)))[0];
  const pairs = mates
    .map((pair) => pair.map((color) => Number(rename(color))))
    .map(([one, other]) => [Math.min(one, other), Math.max(one, other)] as const)
    .sort(([a], [b]) => a - b);
  const rules = {
    width,
    height,
    loop,
    mode,
    mental,
    walls: walls.map((wall) => ({ ...wall, color: rename(wall.color) as number })),
    ...(pairs.length > 0 ? { mates: pairs } : {}),
  };
  if (mode === "rotation-only") {
    const groups = stocks.map(({ forms }) => least(forms)).sort((a, b) => inReadingOrder(a[0], b[0]));
    const held = givens.map(({ x, y, tiles }) => ({ ...renamed(tiles)[0], x, y })).sort(inReadingOrder);
    const tiles = [...groups.flat(), ...held];
    const start = tiles.map(({ x, y }, piece) => ({ piece, x, y, fixed: piece >= tiles.length - held.length }));
    const links = groups.filter((group) => group.length > 1).map((group) => group.map((tile) => tiles.indexOf(tile)));
    return makePuzzle({ ...rules, pieces: tiles.map(({ sides }) => ({ sides })), start, links });
  }
  const rotations = puzzle.rotations ?? false;
  const pieces = stocks
    .map(({ count, forms }) => ({
      key: makeTilesKey(least(forms)),
      piece: { ...makePiece(least(forms)), ...(count < Infinity ? { count } : {}) },
    }))
    .sort((a, b) => inTextOrder(a.key, b.key))
    .map(({ piece }) => piece);
  const ways = new Map(
    pieces.flatMap((listed, piece) =>
      (rotations ? [3, 2, 1, 0] : [0]).map((turns) => [makeTilesKey(listTiles(listed, turns)), { piece, turns }]),
    ),
  );
  const start = givens
    .flatMap(({ x, y, tiles }) =>
      [ways.get(makeTilesKey(renamed(tiles))) ?? []].flat().map((way) => ({ ...way, x, y, fixed: true })),
    )
    .sort((a, b) => inReadingOrder(a, b) || a.piece - b.piece || a.turns - b.turns);
  const placed = makePuzzle({ ...rules, rotations, pieces, start });
  return mode === "place" ? placed : { ...placed, start: coverBoard({ ...placed, mode: "place" }, budget) };
}

/** The canonical puzzle, and a text that two puzzles share exactly when they are isomorphic. */
export function canonicalForm(puzzle: WangPuzzle, budget: Budget): { puzzle: WangPuzzle; text: string } {
  const { mode = "place", mental = false, rotations = false } = puzzle;
  const numbers = new Map<Side, number>([[WILD, -1]]);
  const numberOf = (color: Side): number => numbers.get(color) ?? numbers.set(color, numbers.size - 1).size - 2;
  let best: { text: string; essence: Essence; labels: readonly number[] } | undefined;
  for (const image of orientations(puzzle)) {
    for (const [dx, dy] of likelyShifts(image, budget)) {
      const essence = extractEssence(shiftPuzzle(image, dx, dy));
      const tuples = listTuples(essence, numberOf);
      budget.spend(40 * tuples.length);
      const { labels, certificate } = canonicalLabelling(tuples, numbers.size - 1, budget);
      const text = `${image.height}x${image.width} ${image.loop ?? "none"} ${mode} ${mental} ${rotations && mode !== "rotation-only"} ${certificate}`;
      if (!best || text < best.text) best = { text, essence, labels };
    }
  }
  const { text, essence, labels } = best as NonNullable<typeof best>;
  return { text, puzzle: puzzleFrom(essence, (color) => labels[numberOf(color)] ?? WILD, budget) };
}

export function canonical(puzzle: WangPuzzle, budget = new Budget()): WangPuzzle {
  return canonicalForm(puzzle, budget).puzzle;
}

/** The turns and flips, and a shift along each loop. Renaming colours and reordering pieces give too many to list. */
export function symmetries(puzzle: WangPuzzle): WangPuzzle[] {
  return [
    ...orientations(puzzle),
    ...listShifts(puzzle)
      .slice(1)
      .slice(-1)
      .map(([dx, dy]) => shiftPuzzle(stripLabels(puzzle), dx, dy)),
  ];
}
