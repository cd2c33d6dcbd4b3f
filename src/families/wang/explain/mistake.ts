import { MAX_STARS } from "../../../core/contract/difficulty.ts";
import type { Budget } from "../../../core/search/budget.ts";
import { nameCell } from "../../../core/words.ts";
import { matches, OFF_BOARD, SIDES } from "../geometry.ts";
import { FORK_SIZES, refuteBriefly } from "../grade/forks.ts";
import { cellsUnder } from "../play.ts";
import type { Model, Tiling } from "../solve/model.ts";
import { openSolvable } from "../solve/opening.ts";
import type { Position } from "../solve/position.ts";
import { findTilings } from "../solve/solve.ts";
import type { Placement, Placements } from "../types.ts";
import { Narrator, type Page } from "./narrator.ts";
import { describeSide } from "./phrases.ts";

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
      const has = `${nameCell(puzzle.width, cell)} has ${describeSide(color, side)}`;
      if (!matches(color, wall))
        return [{ text: `${has}, against a wall that asks for ${wall}.`, cells: [], deadEnd: [cell] }];
      const facing = beyond === OFF_BOARD ? undefined : faces[own.get(beyond) ?? board.faceIn(beyond)]?.sides[side ^ 2];
      if (matches(model.meet(color), facing)) continue;
      const text = `${has}, against the ${facing} of the tile in ${nameCell(puzzle.width, beyond)}.`;
      return [{ text, cells: [beyond], deadEnd: [cell] }];
    }
  }
  return undefined;
}

/** The forced moves from a placement to a dead end, if they are few. `lying` has the other tiles of its link too. */
function tellChain(board: Position, narrator: Narrator, wrong: Placement, known: Placements): Page[] | undefined {
  const { model } = board;
  const [{ cell, face }] = model.findMoves([wrong]);
  const option = board.optionAt(cell, face);
  const chain = refuteBriefly(board, option, FORK_SIZES[MAX_STARS].depth);
  const cells = narrator.listCoveredCells(option);
  const lying = known.filter((placement) => cells.includes(cellsUnder(model.puzzle, placement)[0]));
  return chain && narrator.tellRefutation({ option, chain }, cell, lying);
}

/**
 * Of some placements that have no tiling together, the wrong one with the shortest reason. Undefined if the puzzle has
 * no solution.
 */
export function findMistake(model: Model, known: Placements, budget: Budget): Mistake | undefined {
  const { puzzle } = model;
  for (let [answer] = findTilings(model, budget); answer; ) {
    const tiling = answer;
    const right = known.filter((placement) => isRight(model, tiling, placement));
    const suspects = known.filter((placement) => !right.includes(placement));
    const [board, placements] = [openSolvable(model, budget, right), model.listPlacements(answer, right)];
    const narrator = new Narrator(board, placements);
    const tell = (wrong: Placement): Page[] =>
      tellClash(board, wrong) ?? tellChain(board, narrator, wrong, known) ?? [];
    const [shortest] = suspects
      .map((wrong) => ({ wrong, right, pages: tell(wrong) }))
      .filter(({ pages }) => pages.length > 0)
      .sort((a, b) => a.pages.length - b.pages.length);
    if (shortest) return shortest;
    // With several solutions a suspect may be right after all, and then the others are judged by a tiling that has it.
    [answer] = findTilings(model, budget, [...right, suspects[0]]);
    if (!answer)
      return { wrong: suspects[0], right, pages: narrator.tellLateFailure(cellsUnder(puzzle, suspects[0])[0], tiling) };
  }
  return undefined;
}
