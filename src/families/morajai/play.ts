import type { Fault, Play } from "../../core/contract/family.ts";
import { Budget } from "../../core/search/budget.ts";
import { hint } from "./explain/hint.ts";
import { makeLossTest } from "./grade/hazards.ts";
import { CORNERS, encodeGoals, encodeState, press } from "./rules.ts";
import type { Color, MoraJaiMove, MoraJaiPuzzle, MoraJaiState } from "./types.ts";

function start({ tiles }: MoraJaiPuzzle): MoraJaiState {
  return { tiles, lit: CORNERS.map(() => false) };
}

/** As in the game, a button beside the wrong colour resets the box, and a lit one goes dark if its corner changes. */
function move(puzzle: MoraJaiPuzzle, state: MoraJaiState, made: MoraJaiMove): MoraJaiState {
  const matches = (tiles: readonly Color[], k: number): boolean => tiles[CORNERS[k]] === puzzle.goals[k];
  if ("tile" in made) {
    const tiles = press(state.tiles, made.tile);
    return { tiles, lit: state.lit.map((lit, k) => lit && matches(tiles, k)) };
  }
  const button = made.button - 1;
  if (!(button in CORNERS)) throw new RangeError(`There is no button ${made.button}: they are numbered 1 to 4.`);
  return matches(state.tiles, button) ? { ...state, lit: state.lit.with(button, true) } : start(puzzle);
}

function isFinished(_: MoraJaiPuzzle, { lit }: MoraJaiState): boolean {
  return lit.every(Boolean);
}

const LOST = "The box can no longer be won from here.";

function fault({ goals }: MoraJaiPuzzle, { tiles }: MoraJaiState): Fault | undefined {
  return makeLossTest(encodeGoals(goals), new Budget())(encodeState(tiles)) ? { text: LOST, cells: [] } : undefined;
}

export const play: Play<MoraJaiPuzzle, MoraJaiState, MoraJaiMove> = { start, move, isFinished, fault, hint };
