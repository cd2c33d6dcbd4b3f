import type { Frame } from "../../core/contract/print.ts";
import type { Picture } from "../../core/picture.ts";
import { measureOverflow, openPrintView, squeeze } from "../book/pictures.ts";
import { addDots } from "../pages/dots.ts";
import type { Pages } from "../pages/pages.ts";
import type { Block } from "../pdf/typesetter.ts";
import { addBar, addMasthead, addScoreTable, GAP, measureBar, type PrintedRound, type Task } from "./parts.ts";

// The paper that solvers write in.

/** A puzzle that takes longer than this, in minutes on paper, has a page to itself, with room for working. */
const MAX_SHARING_MINUTES = 8;

/** A puzzle with the texts above it, as they are set in a room of some height. */
interface Sheet {
  readonly task: Task;
  readonly texts: readonly Block[];
  readonly picture: Picture;
  readonly frame: Frame;
  readonly height: number;
  readonly fits: boolean;
}

/** A label, and a line to write on up to the right margin. */
function addField(pages: Pages, label: string): void {
  const { theme, canvas, width } = pages;
  const indent = 8 * theme.body.size;
  const bottom = pages.place(pages.set(label, { ...theme.body, weight: "bold" }), 0, pages.y + GAP);
  pages.add(() => canvas.rule(indent, bottom - 3, width - indent, "#000000"));
  pages.y = bottom + GAP / 2;
}

function addCover(pages: Pages, round: PrintedRound): void {
  pages.turn();
  addMasthead(pages, round, "Puzzle booklet");
  for (const label of ["Name", "Team or country"]) addField(pages, label);
  pages.y += GAP;
  pages.flow("Do not open this booklet until you are told to.", { ...pages.theme.subheading, align: "center" });
  pages.y += GAP / 2;
  const lastFields = 2.8 * pages.theme.body.size + 2.5 * GAP;
  addScoreTable(pages, round.tasks, pages.rest.height - lastFields);
  pages.need(lastFields);
  addField(pages, "Handed in at");
  addField(pages, "Marked by");
  // A puzzle on the back of the cover would show through it.
  if (pages.count % 2 === 0) return;
  pages.turn("Working");
  pages.flow("This page has no puzzle. Use it for your working.", pages.theme.small);
  addDots(pages, pages.rest);
}

function planSheet(pages: Pages, task: Task, height: number, minCell: number): Sheet {
  const [{ theme, wording }, { family, puzzle }] = [pages, task];
  const view = openPrintView(family);
  const credit = [puzzle.name, puzzle.author && `by ${puzzle.author}`].filter(Boolean).join(" ");
  const texts = [
    pages.set(credit, { ...theme.small, lines: 1 }),
    ...(family.tutorial?.remind?.(puzzle) ?? []).map((text) => pages.set(wording.say(text), theme.caption)),
    pages.set(wording.sayAll(view.notes?.(puzzle) ?? []), { ...theme.caption, weight: "bold" }),
  ];
  const above = texts.reduce((sum, text) => sum + text.height, measureBar(pages) + 1.5 * GAP);
  const frame = pages.frame(pages.width, height - above, { minCell });
  const picture = view.puzzle(puzzle, frame);
  return { task, texts, picture, frame, height, fits: measureOverflow(picture, frame) <= 1 };
}

/** A whole page, with cells as large as a pencil needs if they fit, and otherwise as large as they can be. */
function planPage(pages: Pages, task: Task): Sheet {
  const { minCell, minType } = pages.theme;
  const sheets = [minCell, 2 * minType, 1].map((least) => planSheet(pages, task, pages.height, least));
  return sheets.find(({ fits }) => fits) ?? sheets[sheets.length - 1];
}

/** Half a page, if that is room enough. */
function planHalf(pages: Pages, task: Task | undefined): Sheet | undefined {
  if (!task || task.minutes * (task.family.view.print?.slowdown ?? 1) > MAX_SHARING_MINUTES) return undefined;
  const sheet = planSheet(pages, task, pages.height / 2 - GAP, pages.theme.minCell);
  return sheet.fits ? sheet : undefined;
}

function addSheet(pages: Pages, { task, texts, picture: drawn, frame, height, fits }: Sheet, top: number): void {
  const { width } = pages;
  const picture = squeeze(drawn, frame);
  if (!fits) pages.crowded.add(task.number);
  const y = texts.reduce((y, text) => pages.place(text, 0, y), addBar(pages, task, 0, top, width) + GAP / 2) + GAP;
  pages.draw(picture, (width - picture.width) / 2, y);
  const end = y + picture.height + 1.5 * GAP;
  addDots(pages, { x: 0, y: end, width, height: top + height - end });
}

export function addBooklet(pages: Pages, round: PrintedRound): void {
  addCover(pages, round);
  for (let done = 0; done < round.tasks.length; ) {
    const [upper, lower] = [planHalf(pages, round.tasks[done]), planHalf(pages, round.tasks[done + 1])];
    const sheets = upper && lower ? [upper, lower] : [planPage(pages, round.tasks[done])];
    pages.turn("Puzzle booklet");
    for (const [k, sheet] of sheets.entries()) addSheet(pages, sheet, k * (pages.height / 2 + GAP));
    done += sheets.length;
  }
}
