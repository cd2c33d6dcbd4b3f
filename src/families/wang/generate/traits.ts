import { Budget } from "../../../core/search/budget.ts";
import { BLANK, cellAt, listSides, listTiles, makeTilesKey, pointOf } from "../geometry.ts";
import { withCounts } from "../grade/counts.ts";
import { findSimplestSteps } from "../grade/steps.ts";
import { cellsUnder } from "../play.ts";
import { Model } from "../solve/model.ts";
import { openSolvable } from "../solve/opening.ts";
import { listMotions } from "../symmetry/motions.ts";
import type { Placement, WangPuzzle } from "../types.ts";

const OPENING_ROUNDS = 2;

/** The cells of an opening, and of the givens, walls and linked pieces that are not the draft's, up to symmetry. */
function describeLayout(puzzle: WangPuzzle, opening: number[], draft?: WangPuzzle): string {
  const { width, height, start = [], walls = [], solution = [] } = puzzle;
  const isStated = ({ x, y }: Placement): boolean =>
    draft?.start?.some((one) => one.fixed && one.x === x && one.y === y) === true;
  const marked = [
    opening,
    start.filter((one) => one.fixed && !isStated(one)).flatMap((one) => cellsUnder(puzzle, one)),
    walls.slice(draft?.walls?.length).map(({ x, y }) => cellAt(puzzle, x, y)),
    solution
      .filter(({ piece }) => piece >= (draft?.pieces.length ?? 0) && "cells" in puzzle.pieces[piece])
      .flatMap((one) => cellsUnder(puzzle, one)),
  ];
  const mirror = (cell: number): number => cellAt(puzzle, width - 1 - (cell % width), pointOf(puzzle, cell).y);
  const images = listMotions(puzzle).flatMap(({ cells }) =>
    [marked, marked.map((own) => own.map(mirror))].map((kinds) =>
      kinds.map((own) => own.map((cell) => cells[cell]).sort((a, b) => a - b)).join("/"),
    ),
  );
  return `${width}x${height} ${images.sort()[0]}`;
}

/** The layout, and the rhythm: the stars of each round of the simplest steps, and how many cells it fills. */
function describeRoute(puzzle: WangPuzzle, draft?: WangPuzzle): string {
  const budget = new Budget({ seconds: Infinity });
  const model = new Model(puzzle, budget);
  const [board, answer] = [openSolvable(model, budget), model.makeTiling(puzzle.solution ?? [])];
  const rounds: { stars: number; cells: number[] }[] = [];
  while (board.emptyCells > 0) {
    const steps = findSimplestSteps(board, answer, false);
    if (!steps) break;
    const forced = withCounts(board, steps.counts, () => board.listForcedMoves());
    const moves = new Set([...forced, ...steps.forks.map(({ right }) => right)]);
    const empty = board.listEmptyCells();
    for (const move of moves) board.place(move);
    rounds.push({ stars: steps.stars, cells: empty.filter((cell) => !board.isEmpty(cell)) });
  }
  const opening = rounds.slice(0, OPENING_ROUNDS).flatMap(({ cells }) => cells);
  return [describeLayout(puzzle, opening, draft), ...rounds.map(({ stars, cells }) => `${stars}:${cells.length}`)].join(
    " ",
  );
}

/** Near twins have the same layout and opening and are solved in the same rhythm, or have the same pieces and other givens. */
export function traits(puzzle: WangPuzzle, draft?: WangPuzzle): string[] {
  const chosen = puzzle.pieces.filter((_, k) => !draft?.pieces[k] || listSides(draft.pieces[k]).includes(BLANK));
  const pieces = chosen.map((piece) => makeTilesKey(listTiles(piece))).sort();
  return [
    ...(puzzle.grade?.stars === null ? [] : [`route:${describeRoute(puzzle, draft)}`]),
    ...(pieces.length > 0 ? [`pieces:${pieces.join(";")}`] : []),
  ];
}
