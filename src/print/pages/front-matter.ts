import { type FrontMatter, splitParagraphs } from "../book/manuscript.ts";
import { drawStars, type Entry, listFamilies } from "../book/outline.ts";
import { measureOverflow, openPrintView, squeeze } from "../book/pictures.ts";
import type { TextStyle } from "../pdf/typesetter.ts";
import type { Pages } from "./pages.ts";

export function addTitlePage(pages: Pages, book: FrontMatter, entries: readonly Entry[]): void {
  const { width, height, theme, wording } = pages;
  const write = (text: string, y: number, room: number, style: TextStyle): number =>
    pages.place(pages.fit(text, { ...style, align: "center" }, room * height), 0, y);
  pages.turn();
  const count = wording.say(entries.length > 1 ? "{1} puzzles" : "{1} puzzle", entries.length);
  const subtitle =
    book.subtitle ?? [count, ...listFamilies(entries).map(({ title }) => wording.say(title))].join(" · ");
  let y = write(book.title, 0.09 * height, 0.22, { ...theme.heading, size: width / 7.5, leading: 1.05 });
  pages.fill({ x: width / 2 - 20, y: y + 10, width: 40, height: 3 }, theme.accent);
  y = write(subtitle, y + 24, 0.08, { size: 1.4 * theme.body.size });
  const [{ family, puzzle }] = entries;
  const frame = pages.frame(0.5 * width, Math.min(0.3 * height, 0.72 * height - y));
  const emblem = openPrintView(family).puzzle(puzzle, frame);
  if (measureOverflow(emblem, frame) <= 1)
    pages.draw(squeeze(emblem, frame), (width - emblem.width) / 2, (y + 0.8 * height - emblem.height) / 2);
  write(book.author ?? "", 0.8 * height, 0.1, { size: 1.6 * theme.body.size, weight: "bold" });
  write(book.publisher ?? "", 0.94 * height, 0.06, theme.body);
}

/** The back of the title page. Its text stands at the foot. */
export function addCopyrightPage(pages: Pages, book: FrontMatter, entries: readonly Entry[]): void {
  const { title, author, publisher, year, isbn, copyright } = book;
  const { say } = pages.wording;
  const owner = author ?? publisher;
  const notice = (): string[] =>
    owner ? [say("Copyright © {1}. All rights reserved.", year ? `${year} ${owner}` : owner)] : [];
  const texts = [
    title,
    ...(copyright === undefined ? notice() : splitParagraphs(copyright)),
    ...(publisher ? [say("Published by {1}", publisher)] : []),
    ...(isbn ? [say("ISBN {1}", isbn)] : []),
    ...listFamilies(entries).flatMap(({ tutorial }) => (tutorial?.credit ? say(tutorial.credit) : [])),
    say("Every puzzle was checked by two separate programs."),
  ];
  const { small, body } = pages.theme;
  pages.turn();
  const height = texts.reduce((sum, text) => sum + pages.set(text, small).height + 0.6 * body.size, 0);
  pages.y = Math.max(0, pages.height - height - 2 * body.size);
  for (const text of texts) pages.flow(text, small);
}

/** The setter's introduction on a page of its own, or without one just the key to stars and times. */
export function addIntroduction(pages: Pages, { introduction }: FrontMatter, entries: readonly Entry[]): void {
  const { theme, wording, design } = pages;
  const { say } = wording;
  if (introduction) pages.openPart(say("Introduction"), "");
  for (const paragraph of splitParagraphs(introduction)) pages.flow(paragraph);
  pages.y += 1.5 * theme.body.size;
  pages.need(9 * theme.body.size);
  pages.flow(say("Using this book"), theme.subheading);
  const target =
    "A target is a time to aim at, in minutes and seconds. It is a computer's estimate for a practised solver, so take as long as you like.";
  const unfair = "A puzzle marked “{1}” has no stars, since small steps of reasoning do not finish it.";
  pages.flow(
    say("Stars tell how hard the reasoning is, from {1} to {2}.", drawStars(1, wording), drawStars(5, wording)),
  );
  pages.flow(say(target));
  if (entries.some(({ puzzle }) => puzzle.grade.stars === null)) pages.flow(say(unfair, drawStars(null, wording)));
  pages.flow(say("A square is named by its row and column: r2c3 is in row 2, column 3."));
  if (design.hasHints) pages.flow(say("If you are stuck, the hints at the back give you one step of each puzzle."));
}
