import { readDepth, scaleForLength } from "../../catalog/sets/points.ts";
import type { Frame } from "../../core/contract/print.ts";
import type { Picture } from "../../core/picture.ts";
import { Budget, withinBudget } from "../../core/search/budget.ts";
import { measureOverflow, openPrintView, squeeze } from "../book/pictures.ts";
import type { Pages } from "../pages/pages.ts";
import { addBar, addMasthead, GAP, hasDepth, measureBar, type PrintedRound, type Task } from "./parts.ts";

// The paper for markers.

/** The most shortest solutions that are listed, where a puzzle has several. */
const MAX_LISTED = 40;
/** The key gives the points of answers that are up to this many moves too long. */
const EXTRA_MOVES = 4;
/** The least width of a column, in multiples of the text's size. */
const MIN_COLUMN = 17;

/** A puzzle's best answers, and what a marker should know of them. */
function listAnswers(task: Task): { solutions: unknown[]; remark: string } {
  const { family, puzzle, points, id } = task;
  const depth = readDepth(puzzle);
  if (depth === undefined) return { solutions: [puzzle.solution], remark: "" };
  const found: unknown[] = [];
  const others = withinBudget(
    () => {
      for (const solution of family.solutions(puzzle, new Budget()))
        if (found.push(solution) > MAX_LISTED) return "More answers have";
      return "No other answer has";
    },
    () => "Other answers may have",
  );
  const longer = Array.from({ length: EXTRA_MOVES }, (_, k) => depth + k + 1).map(
    (length) => `${scaleForLength(points, depth, length)} for ${length}${length === depth + 1 ? " moves" : ""}`,
  );
  return {
    solutions: found.length > 0 ? found.slice(0, MAX_LISTED) : [puzzle.solution],
    remark: `ID ${id}. ${found.length > 1 ? "Each line is right. " : ""}${others} ${depth} moves. A longer one that works earns ${longer.join(", ")}.`,
  };
}

/** The first answers of `tasks` side by side, or one alone if it needs the width. Returns how many it placed. */
function addRow(pages: Pages, tasks: readonly Task[], across: number): number {
  const pitch = (pages.width + 2 * GAP) / across;
  const frame: Frame = pages.frame(pitch - 2 * GAP, Math.min(0.8 * (pitch - 2 * GAP), 0.4 * pages.height));
  const cells = tasks.slice(0, across).map((task) => {
    const [view, { solutions, remark }] = [openPrintView(task.family), listAnswers(task)];
    const picture: Picture = view.key?.(task.puzzle, solutions, frame) ?? view.answer(task.puzzle, solutions[0], frame);
    return { task, picture, remark: pages.set(remark, pages.theme.small, frame.width) };
  });
  const room = { ...frame, height: 0.8 * pages.height };
  const tooLarge = cells.filter(({ picture }) => measureOverflow(picture, room) > 1);
  if (tooLarge.length > 0 && across > 1) return addRow(pages, tasks, 1);
  for (const { task } of tooLarge) pages.crowded.add(task.number);
  const fitted = cells.map((cell) => ({ ...cell, picture: squeeze(cell.picture, room) }));
  const height =
    measureBar(pages) + GAP + Math.max(...fitted.map(({ picture, remark }) => picture.height + remark.height));
  pages.need(height);
  for (const [k, { task, picture, remark }] of fitted.entries()) {
    const y = addBar(pages, task, k * pitch, pages.y, frame.width) + GAP / 2;
    pages.draw(picture, k * pitch, y);
    pages.place(remark, k * pitch, y + picture.height + GAP / 2);
  }
  pages.y += height + GAP;
  return cells.length;
}

export function addKey(pages: Pages, round: PrintedRound): void {
  pages.turn("Answer key");
  pages.page.isOpening = true;
  addMasthead(pages, round, "Answer key, for markers only");
  pages.flow("An answer earns its points only if it is complete and right. A wrong one costs nothing.");
  if (round.tasks.some(hasDepth))
    pages.flow(
      "An answer of moves that is not listed may still work. Replay it, or run “puzzlewright verify ID --solution MOVES” on the round’s catalog.",
    );
  pages.y += GAP / 2;
  const across = pages.width >= 2 * MIN_COLUMN * pages.theme.body.size ? 2 : 1;
  for (let done = 0; done < round.tasks.length; ) done += addRow(pages, round.tasks.slice(done), across);
}
