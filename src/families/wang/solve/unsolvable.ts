import type { Budget } from "../../../core/search/budget.ts";
import { counted } from "../../../core/words.ts";
import { describeSides } from "../explain/phrases.ts";
import { nameCell, OFF_BOARD, SIDES, WILD } from "../geometry.ts";
import type { WangPuzzle } from "../types.ts";
import { Model } from "./model.ts";
import { openPosition } from "./opening.ts";
import type { Position } from "./position.ts";

/** "3 on top and 1 on the left", from the walls and the tiles around a cell. */
function describeNeeds(position: Position, cell: number): string {
  const { walls, neighbours, faces } = position.model;
  const colors = SIDES.map((side) => {
    const beyond = neighbours[4 * cell + side];
    const facing =
      beyond === OFF_BOARD || position.isEmpty(beyond) ? WILD : faces[position.faceIn(beyond)].sides[side ^ 2];
    return walls[4 * cell + side] ?? (facing === WILD ? undefined : position.model.meet(facing));
  });
  return describeSides(colors);
}

/** A short reason why an unsolvable puzzle is unsolvable. */
export function whyUnsolvable(puzzle: WangPuzzle, budget: Budget): string {
  const model = new Model(puzzle, budget);
  const position = openPosition(model, budget);
  if (typeof position === "string") return position;
  const before = position.placements;
  const finding = position.settle();
  const forced = position.placements - before;
  const lead = forced > 0 ? `after ${counted(forced, "forced move")}, ` : "";
  if (finding === "no-place")
    return `${lead}piece ${model.stocks[model.faces[position.face].stock].members[0].index} must be used, and fits nowhere`;
  if (finding !== "no-face") return "a complete search finds no way to cover the board";
  const [name, needs] = [nameCell(puzzle, position.cell), describeNeeds(position, position.cell)];
  const none = model.isTurning ? "no turn of its tile fits" : "no piece that is left fits";
  return lead + (needs ? `${name} needs ${needs}, and ${none}` : `${none} in ${name}`);
}
