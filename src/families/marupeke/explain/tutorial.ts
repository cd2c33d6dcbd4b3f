import type { Frame, Tutorial } from "../../../core/contract/print.ts";
import { printGrid } from "../../../core/grid/print.ts";
import type { Picture } from "../../../core/picture.ts";
import type { Budget } from "../../../core/search/budget.ts";
import { MAX_SHORT_CHAIN } from "../grade/difficulty.ts";
import { parseGrid, shapeOfRows } from "../grid.ts";
import { brokenCells } from "../play.ts";
import { drawMark } from "../render/view.ts";
import { type Deduction, deductions } from "../solve/deduce.ts";
import type { MarupekePuzzle, Rows } from "../types.ts";

/** A figure of some marks, with every run of three outlined. */
function illustrate(rows: Rows): (frame: Frame) => Picture {
  const runs = brokenCells(rows);
  return (frame) => printGrid(drawMark, rows, rows, frame, { cells: runs, deadEnd: runs });
}

function listSteps({ rows }: MarupekePuzzle, solution: Rows, budget: Budget): Deduction[] {
  return [...deductions(shapeOfRows(rows), parseGrid(rows), parseGrid(solution), true, budget)];
}

function countLongChains(puzzle: MarupekePuzzle, solution: Rows, budget: Budget): number {
  const steps = listSteps(puzzle, solution, budget);
  return steps.filter((step) => step.technique === "chain" && step.length > MAX_SHORT_CHAIN).length;
}

export const tutorial: Tutorial<MarupekePuzzle, Rows> = {
  credit: "Marupeke was invented by Naoki Inaba.",
  rules: () => [
    {
      text: "Write O or X in every empty square. Some are filled in to start you off. Every puzzle has exactly one answer.",
      figure: illustrate(["XO.XO", "O.X..", "..OX."]),
    },
    {
      text: "Three of the same mark may never follow each other: not across, not down, and not on a diagonal. Both shaded lines here break the rule.",
      figure: illustrate(["OOO.X", "...X.", "..X.."]),
    },
    {
      text: "A black square stays empty, and it breaks a line. So all of these marks are allowed.",
      figure: illustrate(["OO#OX", "...#.", "..X.."]),
    },
  ],
  remind: () => [
    "Write O or X in every empty square. Three of the same mark may never follow each other across, down or on a diagonal. A black square breaks a line.",
  ],
  example: { size: 4, stars: 1 },
  techniques: [
    {
      name: "pairs",
      title: "Pairs and gaps",
      idea: "When two equal marks stand side by side, the squares at both ends must take the other mark. So must a square between two equal marks. Each time you write a mark, look around it in all eight directions. The diagonals are the easiest to miss.",
      stars: 1,
      steps: ["pair", "gap"],
      example: { size: 5, stars: 1 },
    },
    {
      name: "triangles",
      title: "Triangles",
      idea: "Sooner or later the pairs and gaps run out. Pick an empty square with marks close by, and imagine one mark in it. If that forces two more, and they complete three in a line, then the square takes the other mark.",
      stars: 2,
      steps: ["triangle"],
      example: { size: 5, stars: 2 },
      isBreakthrough: true,
    },
    {
      name: "corner",
      title: "The corner rule",
      idea: "Take any patch of three by three squares with no black one in it. A corner of the patch and the two squares that share a side with that corner form an L, and those three can never all have the same mark. So when two of them are equal, the third takes the other mark. In the example, a third equal mark in such an L leads to three in a line.",
      stars: Infinity,
      steps: ["corner"],
      example: { size: 5, stars: 3, uses: "corner" },
      isBreakthrough: true,
      isNeededBy: (puzzle, budget) =>
        listSteps(puzzle, puzzle.solution ?? [], budget).some(({ technique }) => technique === "corner"),
    },
    {
      name: "chains",
      title: "Chains",
      idea: "A chain is a triangle that takes longer to close. Imagine a mark, and follow the pairs and gaps that it makes, one after another. If they end in three in a line, the mark was wrong. Start where the grid is crowded, since there each mark forces the most.",
      stars: 3,
      steps: ["chain"],
      example: { size: 6, stars: 3 },
      isBreakthrough: true,
    },
    {
      name: "long-chains",
      title: "Long chains",
      idea: "Some chains cross the whole grid before they fail, which is too far to keep in your head. Pencil the imagined marks small, and number them as you go. When the chain fails, rub them out, and write the other mark where it began. A chain that just stops proves nothing.",
      stars: 4,
      steps: ["chain"],
      example: { size: 6, stars: 4 },
      minTexts: MAX_SHORT_CHAIN + 4,
      isBreakthrough: true,
      countUses: countLongChains,
    },
    {
      name: "nested",
      title: "A chain inside a chain",
      idea: "When a chain stops without failing, keep its marks and try a second chain among them. If the second one fails, you gain a mark, and the first chain can go on. Use two kinds of pencil mark, so that you can rub out the inner chain alone.",
      stars: 5,
      steps: ["nested"],
      example: { size: 6, stars: 5 },
      isBreakthrough: true,
    },
  ],
};
