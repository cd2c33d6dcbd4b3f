import type { Budget } from "../../../core/search/budget.ts";
import { counted, nameCell, namePiece } from "../../../core/words.ts";
import { describeSides } from "../explain/phrases.ts";
import { SIDES } from "../geometry.ts";
import type { WangPuzzle } from "../types.ts";
import { Model } from "./model.ts";
import { openPosition } from "./opening.ts";
import { NONE } from "./position.ts";

/** A short reason why an unsolvable puzzle is unsolvable. */
export function whyUnsolvable(puzzle: WangPuzzle, budget: Budget): string {
  const model = new Model(puzzle, budget);
  const position = openPosition(model, budget);
  if (typeof position === "string") return position;
  const before = position.placements;
  const need = position.propagate();
  const forced = position.placements - before;
  const lead = forced > 0 ? `after ${counted(forced, "forced move")}, ` : "";
  if (need === NONE || position.optionCount(need) > 0) return "a complete search finds no way to cover the board";
  if (need >= model.cells)
    return `${lead}piece ${namePiece(model.stocks[need - model.cells].members[0].index)} must be used, and fits nowhere`;
  const [name, needs] = [
    nameCell(puzzle.width, need),
    describeSides(SIDES.map((side) => position.askedColor(need, side))),
  ];
  const none = model.isTurning ? "no turn of its tile fits" : "no piece that is left fits";
  return lead + (needs ? `${name} needs ${needs}, and ${none}` : `${none} in ${name}`);
}
