import type { Settings } from "../../../core/contract/options.ts";
import type { Step } from "../../../core/contract/puzzle.ts";
import { Budget } from "../../../core/search/budget.ts";
import { OFF_BOARD, SIDES } from "../geometry.ts";
import { Model } from "../solve/model.ts";
import { openSolvable } from "../solve/opening.ts";
import type { Position } from "../solve/position.ts";
import type { Placements, WangPuzzle } from "../types.ts";
import { Narrator } from "./narrator.ts";
import type { Page } from "./page.ts";
import { listReasons, type Reason } from "./reasons.ts";

const TITLES: Readonly<Record<Reason["technique"] | "counting", string>> = {
  counting: "Counting",
  "forced-cell": "Forced cell",
  "forced-piece": "Forced piece",
  supposition: "Fork",
  guess: "Guess",
  choice: "Choice",
};

/** The cells that a step fills, then the filled ones beside them and those that its trials touch. */
export function listCellsInvolved(board: Position, filled: readonly number[], pages: readonly Page[]): number[] {
  const around = filled
    .flatMap((cell) => SIDES.map((side) => board.model.neighbours[4 * cell + side]))
    .filter((cell) => cell !== OFF_BOARD && !board.isEmpty(cell));
  return [
    ...new Set([
      ...filled,
      ...around,
      ...pages.flatMap(({ cells, deadEnd = [], asked = [] }) => [
        ...cells,
        ...deadEnd,
        ...asked.map(({ cell }) => cell),
      ]),
    ]),
  ];
}

/** A fork's text has a line for each wrong option. The counts that a move rests on are a step of their own, before it. */
export function explain(puzzle: WangPuzzle, solution: Placements, _?: Settings, budget = new Budget()): Step[] {
  const model = new Model(puzzle, budget);
  const [board, answer] = [openSolvable(model, budget), model.makeTiling(solution)];
  const placements = model.listPlacements(answer, solution);
  const narrator = new Narrator(board, placements);
  const steps: Step[] = [];
  const addStep = (technique: keyof typeof TITLES, filled: readonly number[], paragraphs: readonly Page[][]): void => {
    const lines = paragraphs.map((pages) => pages.map(({ text }) => text).join(" "));
    const cells = listCellsInvolved(board, filled, paragraphs.flat());
    steps.push({ technique, text: `${TITLES[technique]}: ${lines.join("\n")}`, cells });
  };
  for (const reason of listReasons(board, answer, placements)) {
    const paragraphs = narrator.tell(reason);
    if (reason.counts.length > 0) addStep("counting", [], paragraphs.splice(0, reason.counts.length));
    addStep(reason.technique, narrator.listCoveredCells(reason.right), paragraphs);
  }
  return steps;
}
