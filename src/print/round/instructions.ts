import type { WholeFamily } from "../../core/contract/family.ts";
import type { Frame } from "../../core/contract/print.ts";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import type { Picture } from "../../core/picture.ts";
import { counted, listed } from "../../core/words.ts";
import { findExample } from "../book/lessons.ts";
import { openPrintView, squeeze } from "../book/pictures.ts";
import type { Pages } from "../pages/pages.ts";
import { addRules } from "../pages/tutorial.ts";
import { addMasthead, addPointsTable, GAP, hasDepth, type PrintedRound, type Task } from "./parts.ts";

// The paper that goes out before a round. It shows nothing of the round's puzzles but their types and points.

function listTerms({ paperMinutes, minutes, tasks }: PrintedRound): string[] {
  const titles = (test: (task: Task) => unknown): string =>
    listed([...new Set(tasks.filter(test).map(({ family }) => family.title))]);
  const [slower, deep] = [titles(({ family }) => family.view.print?.slowdown), titles(hasDepth)];
  const reason = slower && paperMinutes > minutes ? ` ${slower} puzzles are slower with a pencil.` : "";
  return [
    `You have ${counted(paperMinutes, "minute")} on paper.` +
      (paperMinutes === minutes ? "" : ` The same round on a screen has ${minutes}, for the same points.${reason}`),
    "Solve the puzzles in any order, and write your answers in the puzzle booklet. You need a pencil and an eraser. You may keep these instructions with you, but no other help and no electronic device.",
    "A complete and right answer earns the puzzle’s points. A wrong or unfinished one earns nothing, and costs nothing. More points mean that a puzzle is expected to take longer.",
    deep &&
      `A ${deep} answer earns all its points with the fewest moves, whose number the booklet gives. A longer one that works earns the points × (1 + fewest moves ÷ its moves) ÷ 2, rounded down.`,
    "The next pages give the rules of each type of puzzle, with a solved example. The examples are small and easy, and none of them is in the round.",
  ].filter(Boolean);
}

/** An example, and its solution at no greater height. */
function drawExample(pages: Pages, family: WholeFamily, example: Puzzle, frame: Frame): Picture[] {
  const [view, room] = [openPrintView(family), { ...frame, height: 0.6 * pages.height }];
  const puzzle = squeeze(view.puzzle(example, frame), room);
  return [puzzle, squeeze(view.answer(example, example.solution, { ...frame, height: puzzle.height }), room)];
}

/** A type's heading, with its puzzles and their points, and then an example beside its solution. */
function addType(pages: Pages, tasks: readonly Task[], example?: Puzzle): void {
  const [{ theme }, [{ family, type }]] = [pages, tasks];
  const view = openPrintView(family);
  const worths = tasks.map(({ number, points }) => `${number} (${counted(points, "point")})`);
  const texts = [
    pages.set(type === family.title ? `${type} in this round` : type, theme.subheading),
    pages.set(`${tasks.length > 1 ? "Puzzles" : "Puzzle"} ${listed(worths)}.`, theme.body),
  ];
  const width = pages.width / 2 - GAP;
  const captions = [["Example.", ...((example && view.notes?.(example)) ?? [])].join(" "), "Solution."].map((text) =>
    pages.set(text, { ...theme.small, weight: "bold" }, width),
  );
  const lead = texts[0].height + texts[1].height + captions[0].height + theme.body.size;
  // It is made smaller, within bounds, to stay on the page.
  const room = Math.max(0.16 * pages.height, Math.min(0.25 * pages.height, pages.rest.height - lead - 1));
  // The example has the room to answer that the booklet gives, so that a solver learns where to write.
  const frame = pages.frame(width, room, { minCell: 2 * theme.minType });
  const pictures = example ? drawExample(pages, family, example, frame) : [];
  const height = Math.max(0, ...pictures.map((picture) => picture.height));
  pages.need(lead + height);
  pages.y = pages.place(texts[0], 0, pages.y);
  pages.flowBlock(texts[1], 0);
  const top = captions[0].height + 0.4 * theme.body.size;
  pages.need(top + height);
  for (const [k, picture] of pictures.entries()) {
    pages.place(captions[k], k * (width + 2 * GAP), pages.y);
    pages.draw(picture, k * (width + 2 * GAP), pages.y + top);
  }
  pages.y += top + height + GAP;
}

function addFamily(pages: Pages, family: WholeFamily, all: readonly Task[]): void {
  const tasks = all.filter((task) => task.family === family);
  const taken = new Set(all.map(({ puzzle }) => `${puzzle.grade?.fingerprint}`));
  // A family starts a page, unless the one before has left most of its last page empty.
  if (pages.y < 0.4 * pages.height) {
    pages.y += GAP;
    pages.flow(family.title, pages.theme.heading);
  } else pages.openPart(family.title, "Instructions");
  const puzzles = tasks.map(({ puzzle }) => puzzle);
  addRules(pages, family, puzzles);
  for (const type of new Set(tasks.map((task) => task.type))) {
    const own = tasks.filter((task) => task.type === type);
    addType(pages, own, findExample(family, taken, own[0].puzzle));
  }
}

export function addInstructions(pages: Pages, round: PrintedRound): void {
  pages.turn("Instructions");
  pages.page.isOpening = true;
  addMasthead(pages, round, "Instructions");
  addPointsTable(pages, round.tasks);
  for (const paragraph of listTerms(round)) pages.flow(paragraph);
  for (const family of new Set(round.tasks.map((task) => task.family))) addFamily(pages, family, round.tasks);
}
