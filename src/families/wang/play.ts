import type { Fault } from "../../core/contract/family.ts";
import { Budget } from "../../core/search/budget.ts";
import { cellAt, layPiece, listCells, OFF_BOARD, pointOf } from "./geometry.ts";
import { countCopies, isTiling, mayTurn, mismatches, turningGroups, usesTray } from "./rules.ts";
import { Model } from "./solve/model.ts";
import { findTilings } from "./solve/solve.ts";
import type { Placement, Placements, WangPuzzle } from "./types.ts";

export interface WangState {
  /** What lies on the board. `fixed` marks givens, locked pieces, and in Mental play every piece that was placed. */
  readonly placements: Placements;
  /** In Mental play: a final placement was wrong. */
  readonly failed?: true;
  /** The cells of that placement. */
  readonly failedAt?: readonly number[];
}

/** Cells are numbered row by row from 0. */
export type WangMove =
  /** From the tray, or the piece that lies on the cell `from`. */
  | { readonly place: Placement; readonly from?: number }
  | { readonly lift: number }
  /** A quarter turn clockwise, or `by` of them. */
  | { readonly turn: number; readonly by?: number }
  /** Locks a piece in its place. Outside Mental play, a second time frees it. */
  | { readonly lock: number }
  | { readonly restart: true };

export function cellsUnder(puzzle: WangPuzzle, placement: Placement): number[] {
  return layPiece(puzzle, placement).map(({ cell }) => cell);
}

function pieceOn(puzzle: WangPuzzle, placements: Placements, cell: number): Placement | undefined {
  if (!(cell in listCells(puzzle))) throw new RangeError(`There is no cell ${cell} on this board.`);
  return placements.find((placement) => cellsUnder(puzzle, placement).includes(cell));
}

/** The placements that act together with one: its link in Rotation Only, where their order is that of `start`. */
function findGroup(puzzle: WangPuzzle, placements: Placements, placement: Placement): Placements {
  const group =
    puzzle.mode === "rotation-only" &&
    turningGroups(puzzle).find((link) => link.includes(placements.indexOf(placement)));
  return group ? group.map((index) => placements[index]) : [placement];
}

/** A loose piece in `start` that lies on a given or on an earlier piece starts in the tray. */
export function start(puzzle: WangPuzzle): WangState {
  const all = puzzle.start ?? [];
  if (!usesTray(puzzle)) return { placements: all };
  const [left, taken] = [countCopies(puzzle), new Set<number>()];
  const placements = [...all.filter(({ fixed }) => fixed), ...all.filter(({ fixed }) => !fixed)].filter((placement) => {
    const cells = cellsUnder(puzzle, placement);
    if (!placement.fixed && (left[placement.piece] <= 0 || cells.some((cell) => taken.has(cell)))) return false;
    for (const cell of cells) taken.add(cell);
    left[placement.piece]--;
    return true;
  });
  return { placements };
}

/** Lays pieces, each in the turn that it has, so that they cover exactly the free cells. It backtracks over the pieces. */
function refit(puzzle: WangPuzzle, pieces: Placements, free: number[], budget: Budget): Placements | undefined {
  if (pieces.length === 0) return [];
  for (const [k, piece] of pieces.entries()) {
    const first = pointOf(puzzle, cellsUnder(puzzle, piece)[0]);
    for (const cell of pieces.length > 1 && cellsUnder(puzzle, piece).length === 1 ? free.slice(0, 1) : free) {
      const { x, y } = pointOf(puzzle, cell);
      const corner = cellAt(puzzle, piece.x + x - first.x, piece.y + y - first.y);
      const moved = { ...piece, ...pointOf(puzzle, corner) };
      const cells = cellsUnder(puzzle, moved);
      budget.spend(cells.length);
      if (corner === OFF_BOARD || !cells.every((one) => free.includes(one))) continue;
      const stillFree = free.filter((one) => !cells.includes(one));
      const rest = refit(puzzle, pieces.toSpliced(k, 1), stillFree, budget);
      if (rest) return [moved, ...rest];
    }
  }
  return undefined;
}

/** What a piece is dropped on goes to the tray, or in Shuffle to the cells that the piece left if it all fits there. */
function dropPiece(
  puzzle: WangPuzzle,
  placements: Placements,
  { piece, x, y, turns = 0 }: Placement,
  lifted?: Placement,
): Placements | undefined {
  if (!(piece in puzzle.pieces)) throw new RangeError(`There is no piece ${piece}.`);
  const placement = { piece, x, y, turns: turns & 3 };
  const cells = cellsUnder(puzzle, placement);
  const others = placements.filter((other) => other !== lifted);
  const covered = others.filter((other) => cellsUnder(puzzle, other).some((cell) => cells.includes(cell)));
  const staying = others.filter((other) => !covered.includes(other));
  const isLegal =
    puzzle.mode !== "rotation-only" &&
    cellAt({ ...puzzle, loop: "none" }, x, y) !== OFF_BOARD &&
    new Set([...cells, OFF_BOARD]).size > cells.length &&
    (placement.turns === 0 || mayTurn(puzzle)) &&
    ![lifted, ...covered].some((other) => other?.fixed) &&
    staying.filter((other) => other.piece === piece).length < countCopies(puzzle)[piece];
  if (!isLegal) return undefined;
  if (usesTray(puzzle)) return [...staying, puzzle.mental ? { ...placement, fixed: true } : placement];
  const vacated = lifted ? cellsUnder(puzzle, lifted).filter((cell) => !cells.includes(cell)) : [];
  const area = covered.flatMap((other) => cellsUnder(puzzle, other)).length;
  const swapped = area <= vacated.length ? refit(puzzle, covered, vacated, new Budget()) : undefined;
  return [...staying, ...(swapped ?? []), placement];
}

function toggleLock(puzzle: WangPuzzle, placements: Placements, target: Placement): Placements | undefined {
  const group = findGroup(puzzle, placements, target);
  const isGiven = ({ x, y, piece }: Placement): boolean =>
    puzzle.start?.some((one) => one.fixed && one.x === x && one.y === y && one.piece === piece) ?? false;
  if (group.some((member) => member.fixed && (puzzle.mental || isGiven(member)))) return undefined;
  return placements.map((placement) =>
    group.includes(placement) ? { ...placement, fixed: !target.fixed } : placement,
  );
}

function applyMove(
  puzzle: WangPuzzle,
  placements: Placements,
  made: Exclude<WangMove, { restart: true }>,
): Placements | undefined {
  if ("place" in made) {
    const lifted = made.from === undefined ? undefined : pieceOn(puzzle, placements, made.from);
    return made.from === undefined || lifted?.piece === made.place.piece
      ? dropPiece(puzzle, placements, made.place, lifted)
      : undefined;
  }
  const target = pieceOn(puzzle, placements, "lift" in made ? made.lift : "turn" in made ? made.turn : made.lock);
  if (!target) return undefined;
  if ("lock" in made) return toggleLock(puzzle, placements, target);
  const group = findGroup(puzzle, placements, target);
  if (group.some(({ fixed }) => fixed)) return undefined;
  if ("lift" in made)
    return puzzle.mode === "rotation-only" ? undefined : placements.filter((other) => other !== target);
  const turned = (one: Placement): Placement => ({ ...one, turns: ((one.turns ?? 0) + (made.by ?? 1)) & 3 });
  if (puzzle.mode !== "rotation-only") return dropPiece(puzzle, placements, turned(target), target);
  return placements.map((placement) => (group.includes(placement) ? turned(placement) : placement));
}

/** A move that the rules do not allow changes nothing. */
export function move(puzzle: WangPuzzle, state: WangState, made: WangMove): WangState {
  if ("restart" in made) return start(puzzle);
  const placements = state.failed ? undefined : applyMove(puzzle, state.placements, made);
  if (!placements) return state;
  const final = placements.filter(({ fixed }) => fixed);
  const fresh = final.filter((placement) => !state.placements.includes(placement));
  if (!puzzle.mental || fresh.length === 0) return { placements };
  const budget = new Budget();
  const [tiling] = findTilings(new Model(puzzle, budget), budget, final);
  return tiling
    ? { placements }
    : { placements, failed: true, failedAt: fresh.flatMap((one) => cellsUnder(puzzle, one)) };
}

export function isFinished(puzzle: WangPuzzle, { placements, failed }: WangState): boolean {
  return !failed && isTiling(puzzle, placements);
}

/** Without a tray the pieces start out of order, so a side that does not match is no mistake of the player's yet. */
export function fault(puzzle: WangPuzzle, { placements, failed, failedAt = [] }: WangState): Fault | undefined {
  const verdict = `That ${usesTray(puzzle) ? "placement" : "lock"} was wrong, and it was final. Restart to try again.`;
  if (failed) return { text: verdict, cells: failedAt };
  const chosen = placements.filter(({ fixed }) => fixed || usesTray(puzzle));
  const cells = [...new Set(mismatches(puzzle, chosen).map((at) => at >> 2))];
  return cells.length > 0 ? { text: "Some sides do not match.", cells } : undefined;
}
