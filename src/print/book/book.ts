import { buffer } from "node:stream/consumers";
import type { Passed } from "../../catalog/examine.ts";
import { describeMinutes, MAX_STARS } from "../../core/contract/difficulty.ts";
import type { Picture } from "../../core/picture.ts";
import { counted, listed } from "../../core/words.ts";
import { families, familyNamed } from "../../registry.ts";
import { type Area, divideArea, type Pages } from "./pages.ts";
import { drawStars, listSections, writeContents } from "./sections.ts";

export interface BookOptions {
  readonly title: string;
  readonly author?: string;
  readonly perPage: number;
  readonly hasAnswers: boolean;
  /** The puzzles are in the order of their stars, so each number of stars is a section. */
  readonly hasSections?: boolean;
}

interface Plate {
  readonly heading: string;
  readonly aside?: string;
  /** What the footer of a page adds to the title, if the page has this plate. */
  readonly section?: string;
  readonly layouts: readonly Picture[];
}

/** In points for each unit of a picture. Larger boards would gain nothing. */
const MAX_PUZZLE_SCALE = 1.25;
const MAX_ANSWER_SCALE = 0.6;
/** Below this, a picture's lettering is under 4 points. */
const SMALLEST_READABLE = 0.3;
const PIECE_GAP = 8;

function titlePage(pages: Pages, puzzles: readonly Passed[], { title, author, hasSections }: BookOptions): void {
  const area = pages.turn();
  const below = pages.write(
    title,
    { ...area, y: area.y + area.height * 0.24 },
    { size: area.width / 14, bold: true, align: "center", lines: 4 },
  );
  pages.document
    .moveTo(area.x + area.width * 0.4, below + 18)
    .lineTo(area.x + area.width * 0.6, below + 18)
    .lineWidth(1.2)
    .stroke();
  if (author) pages.write(author, { ...area, y: below + 36 }, { size: 15, align: "center", lines: 3 });
  const kinds = families
    .filter(({ name }) => puzzles.some(({ puzzle }) => puzzle.family === name))
    .map((family) => family.title);
  const minutes = puzzles.reduce((sum, passed) => sum + passed.minutes, 0);
  const time = minutes < 120 ? describeMinutes(minutes) : `about ${Math.round(minutes / 60)} hours`;
  let y = pages.write(listed(kinds), { ...area, y: area.y + area.height * 0.7 }, { size: 11, align: "center" });
  y = pages.write(
    `${counted(puzzles.length, "puzzle")}, ${time}`,
    { ...area, y: y + 4 },
    { size: 9.5, align: "center" },
  );
  writeContents(pages, listSections(puzzles), { ...area, y: y + 12 }, hasSections);
}

function rulesPages(pages: Pages, puzzles: readonly Passed[], footer: string): void {
  const sections = [
    ...families.filter(({ name }) => puzzles.some(({ puzzle }) => puzzle.family === name)),
    {
      title: "Stars and times",
      rules: [
        `Stars, from ${drawStars(1)} to ${drawStars(MAX_STARS)}, tell how hard the reasoning is. They and the times come from a model, so yours may differ.`,
        ...(puzzles.some(({ puzzle }) => puzzle.grade.stars === null)
          ? [`A puzzle marked “${drawStars(null)}” has no stars, since small steps of reasoning do not finish it.`]
          : []),
      ],
    },
  ];
  const body = { size: 9.5 };
  let { y } = pages.turnToRight(footer);
  for (const { title, rules } of sections) {
    for (const [k, rule] of rules.entries()) {
      const needed = pages.heightOf(rule, pages.area.width, body) + (k === 0 ? 60 : 0);
      if (y + needed > pages.area.y + pages.area.height) y = pages.turn(footer).y;
      if (k === 0) y = pages.write(title, { ...pages.area, y }, { size: 14, bold: true }) + 7;
      y = pages.write(rule, { ...pages.area, y }, body) + 6;
    }
    y += 14;
  }
}

/** Returns the scale at which each plate is drawn. */
function platePages(
  pages: Pages,
  plates: readonly Plate[],
  perPage: number,
  most: number,
  footer: string,
  heading?: string,
): number[] {
  const scales: number[] = [];
  for (let first = 0; first < plates.length; first += perPage) {
    const some = plates.slice(first, first + perPage);
    const foot = [footer, ...new Set(some.flatMap(({ section }) => section ?? []))].join(" · ");
    let area = first === 0 ? pages.turnToRight(foot) : pages.turn(foot);
    if (first === 0 && heading) area = below(area, pages.write(heading, area, { size: 16, bold: true }) + 10);
    const cells = divideArea(area, perPage);
    for (const [k, { heading, aside, layouts }] of some.entries()) {
      const size = cells[k].width < 200 ? 9 : 11;
      let y = pages.write(heading, cells[k], { size, bold: true, align: "center", lines: 1 });
      if (aside) y = pages.write(aside, { ...cells[k], y: y + 1 }, { size: size - 2.5, align: "center", lines: 2 });
      scales.push(pages.draw(layouts, below(cells[k], y + 3), most));
    }
  }
  return scales;
}

/** How many plates a page takes, if the largest is to stay readable. */
function mostReadable(area: Area, plates: readonly Plate[]): number {
  // A page of small type is hard to use even where it can be read, so the smallest pages take six at most.
  const counts = area.width > 400 ? [12, 6, 4, 2] : [6, 4, 2];
  const side = Math.max(...plates.map(({ layouts: [{ width, height }] }) => Math.max(width, height)));
  const fits = ({ width, height }: Area): boolean => Math.min(width, height - 20) / side >= SMALLEST_READABLE;
  return counts.find((count) => fits(divideArea(area, count)[0])) ?? 1;
}

function below(area: Area, y: number): Area {
  return { ...area, y, height: area.y + area.height - y };
}

/** On right-hand pages with blank backs, so that cutting spoils nothing. */
function cutoutPages(
  pages: Pages,
  sets: readonly { number: number; pieces: readonly Picture[]; scale: number }[],
  footer: string,
): void {
  let [x, y, bottom] = [0, Infinity, Infinity];
  for (const { number, pieces, scale } of sets) {
    for (const [k, piece] of pieces.entries()) {
      const [width, height] = [piece.width * scale, piece.height * scale];
      if (k === 0 || x + width > pages.area.width) [x, y] = [0, bottom + (k === 0 ? 10 : 0)];
      const isFull = y + height + (k === 0 ? 20 : 0) > pages.area.y + pages.area.height;
      if (isFull) [x, y, bottom] = [0, pages.turnToRight(footer).y, 0];
      if (k === 0 || isFull)
        y =
          pages.write(
            `Pieces for puzzle ${number}${k > 0 ? ", continued" : ""}`,
            { ...pages.area, y },
            { size: 10, bold: true },
          ) + 6;
      pages.draw([piece], { x: pages.area.x + x, y, width, height }, scale);
      [x, bottom] = [x + width + PIECE_GAP, Math.max(bottom, y + height + PIECE_GAP)];
    }
  }
}

/**
 * A title page, the rules, the puzzles, the answers, and pieces to cut out. The number of pages is even.
 * `tiny` has the numbers of the puzzles that came out too small to read.
 */
export async function printBook(
  pages: Pages,
  puzzles: readonly Passed[],
  options: BookOptions,
): Promise<{ pdf: Buffer; tiny: number[] }> {
  const { title, perPage } = options;
  const shown = puzzles.map((passed, k) => ({
    ...passed,
    ...familyNamed(passed.puzzle.family),
    number: k + 1,
  }));
  titlePage(pages, puzzles, options);
  rulesPages(pages, puzzles, title);
  const plates = shown.map(({ puzzle, view, number, title: family, mode, minutes }) => ({
    heading: `${number}. ${puzzle.name || family}`,
    aside: [
      drawStars(puzzle.grade.stars),
      minutes < 0.5 ? "under 1 min" : `about ${Math.round(minutes)} min`,
      mode,
      puzzle.author && `by ${puzzle.author}`,
    ]
      .filter(Boolean)
      .join(" · "),
    section: options.hasSections ? drawStars(puzzle.grade.stars) : undefined,
    layouts: [false, true].map((wide) => view.picture(puzzle, undefined, { wide })),
  }));
  const scales = platePages(pages, plates, perPage, MAX_PUZZLE_SCALE, title);
  const answers = shown.map(({ puzzle, view, number }) => ({
    heading: `${number}`,
    layouts: [view.picture(puzzle, puzzle.solution, { compact: true })],
  }));
  if (options.hasAnswers)
    platePages(pages, answers, mostReadable(pages.area, answers), MAX_ANSWER_SCALE, title, "Answers");
  const sets = shown.map(({ puzzle, view, number }, k) => ({
    number,
    pieces: view.cutouts?.(puzzle, puzzle.solution) ?? [],
    scale: scales[k],
  }));
  cutoutPages(pages, sets, title);
  if (pages.number % 2 === 1) pages.turn();
  pages.document.end();
  return {
    pdf: await buffer(pages.document),
    tiny: scales.flatMap((scale, k) => (scale < SMALLEST_READABLE ? k + 1 : [])),
  };
}
