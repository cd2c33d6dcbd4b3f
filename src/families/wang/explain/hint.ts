import type { Hint } from "../../../core/contract/family.ts";
import { splitPages } from "../../../core/contract/sketch.ts";
import { Budget } from "../../../core/search/budget.ts";
import { nameCell, namePiece } from "../../../core/words.ts";
import { cellsUnder, isFinished, type WangMove, type WangState } from "../play.ts";
import { usesTray } from "../rules.ts";
import { Model, type Tiling } from "../solve/model.ts";
import { openSolvable } from "../solve/opening.ts";
import type { Option, Position } from "../solve/position.ts";
import { findOneTiling } from "../solve/restarts.ts";
import type { WangPuzzle } from "../types.ts";
import { listCellsInvolved } from "./explain.ts";
import { instruct } from "./instruct.ts";
import { findMistake, isRight, type Mistake } from "./mistake.ts";
import { Narrator } from "./narrator.ts";
import type { Page } from "./page.ts";
import { listReasons, type Reason } from "./reasons.ts";

const NUDGES: Readonly<Record<Reason["technique"], string>> = {
  "forced-cell": "There is a forced move.",
  "forced-piece": "There is a forced move.",
  supposition: "Nothing is forced, but there is a fork.",
  guess: "Nothing is forced, and no fork is small enough.",
  choice: "This puzzle has more than one solution.",
};

/** Fades on every page the cells whose tiles the reasoning does not rest on. */
function fade(pages: Page[], faded: readonly number[]): Page[] {
  return faded.length > 0 ? pages.map((page) => ({ ...page, faded: [...faded, ...(page.faded ?? [])] })) : pages;
}

/**
 * Makes a step on a board without a tray, as a player who follows the hints would. False if it lay so already, in
 * which case no hint has been about it.
 */
function follow(board: Position, lying: Tiling, answer: Tiling, option: Option): boolean {
  if (board.isPartOf(option, lying)) return false;
  const { model } = board;
  const { cell, face } = board.decodeOption(option);
  const source = lying.findIndex(
    (own, at) => own !== answer[at] && model.faces[own]?.stock === model.faces[face].stock,
  );
  if (source >= 0) lying[source] = lying[cell];
  for (const tile of model.spread(cell, face)) lying[tile.cell] = tile.face;
  return true;
}

function tellLuckyStep(narrator: Narrator, reason: Reason): Page[] {
  const pages = narrator.tell(reason).flat();
  return pages.map((page, k) => (k < pages.length - 1 ? page : { ...page, text: `${page.text} It lies so already.` }));
}

function nudge(board: Position, narrator: Narrator, { technique, need, counts }: Reason): Page {
  const { puzzle, cells } = board.model;
  const lead = counts.length > 0 ? "Nothing is forced until you count sides." : NUDGES[technique];
  if (need < cells) return { text: `${lead} Look at ${nameCell(puzzle.width, need)}.`, cells: [need] };
  const piece = narrator.pieceFor(need);
  return { text: `${lead} Look for a place for piece ${namePiece(piece)}.`, cells: [], pieces: [piece] };
}

function mendMistake(puzzle: WangPuzzle, state: WangState, { wrong, right, pages }: Mistake): Hint<WangMove> {
  const cells = cellsUnder(puzzle, wrong);
  const piece = `${puzzle.mode === "rotation-only" ? "tile" : "piece"} in ${nameCell(puzzle.width, cells[0])}`;
  const [move, text]: [WangMove, string] = state.failed
    ? [{ restart: true }, "That move was final. Restart."]
    : wrong.fixed
      ? [{ lock: cells[0] }, `Unlock the ${piece}.`]
      : [{ lift: cells[0] }, `Send the ${piece} to the tray.`];
  const otherMistakes = state.placements.filter((one) => one !== wrong && !right.includes(one));
  const faded = otherMistakes.flatMap((one) => cellsUnder(puzzle, one));
  const all = [{ text: `The ${piece} is wrong.`, cells }, ...pages, { text, cells }];
  return { ...splitPages(fade(all, faded)), cells, move };
}

/**
 * With a tray, the player has chosen all that lies on the board, and the next step follows from it. In the other
 * modes only givens and locked pieces are known, and the hint is the first step that the board does not show yet.
 * The steps just before it that are right by chance are told too, since it may rest on them.
 */
export function hint(puzzle: WangPuzzle, state: WangState, budget = new Budget()): Hint<WangMove> | undefined {
  if (isFinished(puzzle, state)) return undefined;
  const model = new Model(puzzle, budget);
  const known = state.placements.filter(({ fixed }) => fixed || usesTray(puzzle));
  const answer = findOneTiling(model, budget, known);
  if (!answer) {
    const mistake = findMistake(model, known, budget);
    return mistake && mendMistake(puzzle, state, mistake);
  }
  const right = state.placements.filter((placement) => isRight(model, answer, placement));
  const [shown, placements] = [model.makeTiling(right), model.listPlacements(answer, right)];
  const board = openSolvable(model, budget, known);
  const narrator = new Narrator(board, placements);
  const lying = model.makeTiling(usesTray(puzzle) ? [] : (puzzle.start ?? []));
  let untold: Page[] = [];
  for (const reason of listReasons(board, answer, placements)) {
    const faded = usesTray(puzzle) ? [] : board.listEmptyCells();
    if (board.isPartOf(reason.right, shown)) {
      if (follow(board, lying, answer, reason.right)) untold = [];
      else untold.push(...fade(tellLuckyStep(narrator, reason), faded));
      continue;
    }
    const [filled, pages] = [narrator.listCoveredCells(reason.right), narrator.tell(reason).flat()];
    const target = placements[model.isTurning ? reason.need : filled[0]];
    if (!target) break;
    const misplaced = state.placements.filter((placement) => !right.includes(placement));
    const { move, text, source } = instruct(model, state.placements, misplaced, target);
    const { ghosts, pieces } = pages[pages.length - 1];
    // A piece that only turns is shown as it lies, so that the turns can be counted on it.
    const last = { text, cells: [...new Set([...filled, ...source])], ghosts: "turn" in move ? [] : ghosts, pieces };
    const [first, ...rest] = fade([nudge(board, narrator, reason), ...pages, last], faded);
    const lead = untold.length > 0 ? " First come some tiles that are right by chance." : "";
    const all = [{ ...first, text: first.text + lead }, ...untold, ...rest];
    const cells = listCellsInvolved(board, filled, pages);
    return { ...splitPages(all), cells, move, technique: reason.counts.length > 0 ? "counting" : reason.technique };
  }
  return undefined;
}
