import { makeFingerprint } from "../../../core/contract/grade.ts";
import { type Count, type CountOptions, DEFAULT_COUNT_LIMIT, type Share } from "../../../core/contract/puzzle.ts";
import { Budget } from "../../../core/search/budget.ts";
import { countUpTo, sumUpTo } from "../../../core/search/counting.ts";
import { findJoints, listCells, turnedSides } from "../geometry.ts";
import { Model } from "../solve/model.ts";
import { keepBorderColorsOut, openPosition } from "../solve/opening.ts";
import type { Position } from "../solve/position.ts";
import { scanOrders } from "../solve/row-scan.ts";
import { isQuick, needsSearch, searchWithPauses } from "../solve/search.ts";
import { findTilings } from "../solve/solve.ts";
import { listMotions, type Motion } from "../symmetry/motions.ts";
import type { WangPuzzle } from "../types.ts";
import { countInLayers } from "./layered-count.ts";

const WHOLE: Share = { index: 0, of: 1 };

/**
 * Where motions of the board take tilings to tilings, keeps one tiling of each such set, and returns how many it
 * stands for. A tile that must be used once, and looks different in each turn, is kept to one place of each orbit.
 */
function breakSymmetry(position: Position): number {
  const { puzzle, stocks, stockFaces, walls, slack, givens } = position.model;
  if (slack !== 0 || givens.length > 0) return 1;
  const keepsWalls = ({ turns, cells }: Motion): boolean =>
    walls.every((color, at) => walls[4 * cells[at >> 2] + ((at + turns) & 3)] === color);
  const motions = listMotions(puzzle).filter(
    (motion) => (puzzle.rotations || motion.turns === 0) && keepsWalls(motion),
  );
  const forms = puzzle.rotations ? 4 : 1;
  keepBorderColorsOut(position);
  const placesOf = (stock: number): number[] =>
    listCells(puzzle).flatMap((cell) =>
      [0, 1, 2, 3]
        .filter((form) => form < forms && position.allows(cell, stockFaces[stock] + form))
        .map((form) => 4 * cell + form),
    );
  const fitting = [...stocks.keys()].filter(
    (k) => stocks[k].count === 1 && stocks[k].forms[0].length === 1 && stocks[k].forms.length === forms,
  );
  if (motions.length === 1 || fitting.length === 0) return 1;
  const { stock, places } = fitting
    .map((stock) => ({ stock, places: placesOf(stock) }))
    .reduce((a, b) => (b.places.length < a.places.length ? b : a));
  // The places that stay come first in a scan, and so lie in one half of the board.
  const ranks: number[] = [];
  for (const [rank, cell] of scanOrders(position)[0].entries()) ranks[cell] = rank;
  const rankOf = (cell: number, form: number): number => 4 * ranks[cell] + (form & 3);
  for (const place of places) {
    const own = rankOf(place >> 2, place);
    const isFirst = motions.every(({ turns, cells }) => own <= rankOf(cells[place >> 2], place + turns));
    if (!isFirst) position.exclude({ cell: place >> 2, face: stockFaces[stock] + (place & 3) });
  }
  return motions.length;
}

/** The numbers of tilings, in lots. A search that cannot be split is all in the first share. */
function* countInLots(model: Model, limit: number, share: Share, budget: Budget): Generator<number> {
  const position = openPosition(model, budget);
  if (typeof position === "string") return;
  const copies = breakSymmetry(position);
  const isLong = needsSearch(position) && !isQuick(position);
  const lots = isLong && model.isFinite ? countInLayers(position, limit / copies, share) : undefined;
  if (lots) for (const lot of lots) yield copies * lot;
  else if (share.index === 0) for (const read of searchWithPauses(position)) if (read) yield copies;
}

/** One of each set of tilings that look the same once turned or shifted. */
function* differentTilings(model: Model, budget: Budget): Generator<void> {
  const motions = listMotions(model.puzzle);
  const looks = model.faces.map(({ sides, tiles, part }) => {
    const joined = model.isTurning ? 0 : findJoints(tiles)[part];
    return [0, 1, 2, 3].map((turns) => `${turnedSides(sides, turns)}/${((joined * 17) >> (4 - turns)) & 15}`);
  });
  const seen = new Set<string>();
  for (const tiling of findTilings(model, budget)) {
    const images = motions.map(({ turns, cells }) => {
      const image: string[] = new Array(cells.length);
      for (const [cell, face] of tiling.entries()) image[cells[cell]] = looks[face][turns];
      budget.spend(cells.length);
      return image.join(" ");
    });
    if (seen.size < seen.add(makeFingerprint("tiling", images.sort()[0])).size) yield;
  }
}

export function count(puzzle: WangPuzzle, options: CountOptions = {}, budget = new Budget()): Count {
  const { limit = DEFAULT_COUNT_LIMIT, upToSymmetry, share = WHOLE } = options;
  if (!upToSymmetry) return sumUpTo(() => countInLots(new Model(puzzle, budget), limit, share, budget), limit);
  return countUpTo(() => (share.index === 0 ? differentTilings(new Model(puzzle, budget), budget) : []), limit);
}
