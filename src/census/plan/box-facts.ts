import { BOX_COUNT, decodeGoals } from "../../families/morajai/rules.ts";
import { countColors, listDemands } from "../../families/morajai/solve/obstacles.ts";
import { imageOfBox, TOP_BOTTOM } from "../../families/morajai/symmetry/canonical.ts";

/** A plan asks about every box for each part, so the answers are remembered. */
function remember<Answer>(compute: (box: number) => Answer): (box: number) => Answer {
  const known = Array<Answer | undefined>(BOX_COUNT);
  return (box) => {
    known[box] ??= compute(box);
    return known[box];
  };
}

/** Equal for boxes with the same goals in any order, and near for boxes with the same set of colours. */
export const colorKeyOf = remember((box) => {
  const goals = decodeGoals(box);
  return goals.reduce((bits, goal) => bits | (1 << goal), 0) * BOX_COUNT + Number(goals.sort().join(""));
});

/** How many of a box's goals have each colour. */
export const goalCountsOf = remember((box) => countColors(decodeGoals(box)));

export const demandsOf = remember((box) => listDemands(decodeGoals(box)));

export const mirroredBox = remember((box) => imageOfBox(TOP_BOTTOM, box));
