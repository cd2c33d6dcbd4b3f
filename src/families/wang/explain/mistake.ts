import { MAX_STARS } from "../../../core/contract/difficulty.ts";
import type { Budget } from "../../../core/search/budget.ts";
import { nameCell, namePiece } from "../../../core/words.ts";
import { isSeam, matches, OFF_BOARD, SIDES } from "../geometry.ts";
import { type Count, listCounts, withCounts } from "../grade/counts.ts";
import { FORK_SIZES, refuteBriefly } from "../grade/forks.ts";
import { cellsUnder, type WangMove } from "../play.ts";
import type { Model, Tiling } from "../solve/model.ts";
import { openSolvable } from "../solve/opening.ts";
import type { Option, Position } from "../solve/position.ts";
import { findTilings } from "../solve/solve.ts";
import type { Placement, Placements } from "../types.ts";
import { findWithFewCounts } from "./counting.ts";
import { Narrator } from "./narrator.ts";
import type { Page } from "./page.ts";
import { describeSide } from "./phrases.ts";
import { listReasons } from "./reasons.ts";

/** A placement that no tiling has beside the right ones, and the pages that say why. */
export interface Mistake {
  readonly wrong: Placement;
  /** The placements that the pages rest on. */
  readonly right: Placements;
  readonly pages: readonly Page[];
}

export function isRight(model: Model, answer: Tiling, placement: Placement): boolean {
  const move = model.findMove(placement);
  return move !== undefined && answer[move.cell] === move.face;
}

/** A side of a placement that does not match its wall, a tile of the board, or another tile of its own. */
function tellClash(board: Position, wrong: Placement): Page[] | undefined {
  const { model } = board;
  const { puzzle, faces, walls, neighbours } = model;
  const moves = model.findMoves([wrong]).flatMap(({ cell, face }) => model.spread(cell, face));
  const own = new Map(moves.map(({ cell, face }) => [cell, face]));
  for (const [cell, face] of own) {
    for (const side of SIDES) {
      const [color, wall, beyond] = [faces[face].sides[side], walls[4 * cell + side], neighbours[4 * cell + side]];
      const link = cell === cellsUnder(puzzle, wrong)[0] ? "" : "The tile linked to it in ";
      const has = `${link}${nameCell(puzzle.width, cell)} has ${describeSide(color, side)}`;
      if (!matches(color, wall))
        return [{ text: `${has}, against a wall that asks for ${wall}.`, cells: [], deadEnd: [cell] }];
      const facing = beyond === OFF_BOARD ? undefined : faces[own.get(beyond) ?? board.faceIn(beyond)]?.sides[side ^ 2];
      if (matches(model.meet(color), facing)) continue;
      const mate = model.meet(color) === color ? "" : ` It meets only ${model.meet(color)}.`;
      const across = isSeam(puzzle, cell, side) ? ", across the loop" : "";
      const text = `${has}, against the ${facing} of the tile in ${nameCell(puzzle.width, beyond)}${across}.${mate}`;
      return [{ text, cells: [beyond], deadEnd: [cell] }];
    }
  }
  return undefined;
}

/** The counts, if it takes any, and the few forced moves from a placement to a dead end. */
function tellChain(board: Position, narrator: Narrator, wrong: Placement, known: Placements): Page[] | undefined {
  const { model } = board;
  const [{ cell, face }] = model.findMoves([wrong]);
  const option = board.optionAt(cell, face);
  const refute = (counts: readonly Count[]): Option[] | undefined =>
    withCounts(board, counts, () =>
      board.isOpen(option) ? refuteBriefly(board, option, FORK_SIZES[MAX_STARS].depth) : [],
    );
  const plain = refute([]);
  const proof = plain ? { found: plain, counts: [] } : findWithFewCounts(listCounts(board), refute);
  if (!proof) return undefined;
  const cells = narrator.listCoveredCells(option);
  const lying = known.filter((placement) => cells.includes(cellsUnder(model.puzzle, placement)[0]));
  // The wrong piece is among those that are left, so it is faded and counted with them.
  const counting = narrator
    .tellCounts(proof.counts)
    .flatMap((pages) => pages.map((page) => ({ ...page, faded: cells })));
  return [...counting, ...narrator.tellRefutation({ option, chain: proof.found }, cell, lying)];
}

/** Why a placement is wrong on this board, if that is soon told. */
function tellFault(board: Position, narrator: Narrator, wrong: Placement, known: Placements): Page[] | undefined {
  const { puzzle, faces } = board.model;
  const [{ cell, face }] = board.model.findMoves([wrong]);
  const taken = narrator.listCoveredCells(board.optionAt(cell, face)).find((one) => !board.isEmpty(one));
  if (taken !== undefined)
    return [{ text: `So ${nameCell(puzzle.width, taken)} is settled, and not as it lies now.`, cells: [taken] }];
  if (board.copiesLeft(faces[face].stock) === 0)
    return [
      { text: `So piece ${namePiece(wrong.piece)} is needed there, and cannot stay.`, cells: [], deadEnd: [cell] },
    ];
  return tellClash(board, wrong) ?? tellChain(board, narrator, wrong, known);
}

/** For a wrong placement whose dead end is far off: the steps from the right ones, until they show the fault. */
function tellLateFault(
  board: Position,
  answer: Tiling,
  { wrong, right }: Omit<Mistake, "pages">,
  known: Placements,
): Page[] {
  const placements = board.model.listPlacements(answer, right);
  const [narrator, aside] = [new Narrator(board, placements), cellsUnder(board.model.puzzle, wrong)];
  const pages: Page[] = [];
  const ahead: WangMove[] = [];
  const add = (told: readonly Page[], faded: readonly number[]): void => {
    pages.push(...told.map((page) => ({ faded, ...page, ghosts: [...ahead, ...(page.ghosts ?? [])] })));
  };
  add([{ text: "To see why, set it aside, and go on from the pieces that are right.", cells: [] }], aside);
  for (const reason of listReasons(board, answer, placements)) {
    if (reason.technique === "guess" || reason.technique === "choice") break;
    add(narrator.tell(reason).flat(), aside);
    ahead.push(...narrator.answerTo(reason.right).map((place) => ({ place })));
    const fault = board.suppose(reason.right, () => tellFault(board, narrator, wrong, known));
    if (!fault) continue;
    add(fault, []);
    return pages;
  }
  return [
    { text: "No short argument shows why, only trial and error: a search finds no solution with it.", cells: aside },
  ];
}

/**
 * Of some placements that have no tiling together, the wrong one with the shortest reason. Undefined if the puzzle has
 * no solution.
 */
export function findMistake(model: Model, known: Placements, budget: Budget): Mistake | undefined {
  for (let [answer] = findTilings(model, budget); answer; ) {
    const tiling = answer;
    const right = known.filter((placement) => isRight(model, tiling, placement));
    const suspects = known.filter((placement) => !right.includes(placement));
    const board = openSolvable(model, budget, right);
    const narrator = new Narrator(board, model.listPlacements(answer, right));
    const [shortest] = suspects
      .map((wrong) => ({ wrong, right, pages: tellFault(board, narrator, wrong, known) ?? [] }))
      .filter(({ pages }) => pages.length > 0)
      .sort((a, b) => a.pages.length - b.pages.length);
    if (shortest) return shortest;
    // With several solutions a suspect may be right after all, and then the others are judged by a tiling that has it.
    const blame = { wrong: suspects[0], right };
    [answer] = findTilings(model, budget, [...right, blame.wrong]);
    if (!answer) return { ...blame, pages: tellLateFault(board, tiling, blame, known) };
  }
  return undefined;
}
