import type { Family } from "../../core/contract/family.ts";
import type { Frame } from "../../core/contract/print.ts";
import type { Picture } from "../../core/picture.ts";
import type { Panel } from "../book/lessons.ts";
import { squeeze } from "../book/pictures.ts";
import type { Block } from "../pdf/typesetter.ts";
import type { Pages } from "./pages.ts";

/** A picture with a caption. A family that cannot draw a step has only the caption. */
export interface Figure {
  readonly caption: string;
  draw?(frame: Frame): Picture;
}

const GAP = 12;
const HEIGHTS_TRIED = 12;

export function illustrate(pages: Pages, family: Family, { puzzle, state, sketch, texts }: Panel): Figure {
  const { print } = family.view;
  return { caption: pages.wording.sayAll(texts), draw: print && ((frame) => print.step(puzzle, state, sketch, frame)) };
}

interface Row {
  readonly cells: readonly { readonly picture?: Picture; readonly caption: Block }[];
  readonly pictureHeight: number;
  readonly height: number;
}

/** Rows of `across` figures, with pictures as near to `tallest` as they can be. Undefined if one is too wide. */
function setRows(pages: Pages, figures: readonly Figure[], across: number, tallest: number): Row[] | undefined {
  const width = (pages.width + GAP) / across - GAP;
  const frame = pages.frame(width, tallest, { hasCoordinates: true });
  const pictures = figures.map((figure) => figure.draw?.(frame));
  if (across > 1 && pictures.some((picture) => picture && picture.width > width + 0.01)) return undefined;
  const cells = pictures.map((picture, k) => ({
    picture: picture && squeeze(picture, { ...frame, height: 0.6 * pages.height }),
    caption: pages.set(figures[k].caption, pages.theme.caption, width - 1.5 * pages.theme.caption.size),
  }));
  return Array.from({ length: Math.ceil(cells.length / across) }, (_, k) => {
    const row = cells.slice(k * across, (k + 1) * across);
    const pictureHeight = Math.max(...row.map(({ picture }) => (picture ? picture.height + 6 : 0)));
    const captionHeight = Math.max(...row.map(({ caption }) => caption.height));
    return { cells: row, pictureHeight, height: pictureHeight + captionHeight + GAP };
  });
}

/** How many times the page turns, if the rows start in a room of this height. */
function countTurns(pages: Pages, rows: readonly Row[], room: number): number {
  let [turns, left] = [0, room];
  for (const { height } of rows) {
    if (height - GAP > left) [turns, left] = [turns + 1, pages.height];
    left -= height;
  }
  return turns;
}

/** The rows that turn the fewest pages from this room, and of those the ones with the largest pictures. */
function fitRows(pages: Pages, figures: readonly Figure[], room: number): { rows: Row[]; turns: number } {
  const least = 12 * pages.theme.minType;
  const heights = Array.from({ length: HEIGHTS_TRIED + 1 }, (_, k) => least * (1 + (1.25 * k) / HEIGHTS_TRIED));
  const measureArea = (rows: readonly Row[]): number =>
    rows
      .flatMap(({ cells }) => cells)
      .reduce((sum, { picture }) => sum + (picture ? picture.width * picture.height : 0), 0);
  const setAll = (across: number): Row[][] =>
    heights.map((tallest) => setRows(pages, figures, across, tallest)).filter((rows) => rows !== undefined);
  const columned = (figures.length > 4 ? [2, 3] : [2]).flatMap(setAll);
  return (columned.length > 0 ? columned : setAll(1))
    .map((rows) => ({ rows, turns: countTurns(pages, rows, room), area: measureArea(rows) }))
    .reduce((best, next) => ((next.turns - best.turns || best.area - next.area) < 0 ? next : best));
}

/** Figures under a title, numbered from 1 in each example. They stay together, unless that would leave half a page empty. */
export function addFigures(pages: Pages, title: string, examples: readonly (readonly Figure[])[]): void {
  const [figures, numbers] = [examples.flat(), examples.flatMap((steps) => steps.map((_, k) => k + 1))];
  const { theme } = pages;
  const lead = pages.set(title, theme.subheading).height + 0.6 * theme.body.size + 6;
  const here = fitRows(pages, figures, pages.rest.height - lead);
  const isRoomy = pages.rest.height > pages.height / 2 && here.rows[0].height - GAP <= pages.rest.height - lead;
  const staysHere = here.turns === 0 || isRoomy;
  const { rows } = staysHere ? here : fitRows(pages, figures, pages.height - lead);
  if (!staysHere) pages.need(pages.height);
  if (pages.y > 0) pages.y += 6;
  pages.flow(title, theme.subheading);
  const [pitch, indent] = [(pages.width + GAP) / rows[0].cells.length, 1.5 * theme.caption.size];
  for (const { cells, pictureHeight, height } of rows) {
    pages.need(height - GAP);
    for (const [k, { picture, caption }] of cells.entries()) {
      const [x, y] = [k * pitch, pages.y + pictureHeight];
      if (picture) pages.draw(picture, x + Math.min(indent / 2, (pitch - GAP - picture.width) / 2), pages.y);
      pages.place(pages.set(`${numbers.shift()}`, theme.numeral, indent), x, y);
      pages.place(caption, x + indent, y);
    }
    pages.y += height;
  }
}
