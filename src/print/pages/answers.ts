import type { Picture } from "../../core/picture.ts";
import { describeSpan, type Entry } from "../book/outline.ts";
import { measureOverflow, openPrintView, squeeze } from "../book/pictures.ts";
import type { Pages } from "./pages.ts";

const GAP = 14;
/** The least width of a column, in multiples of the least type. */
const MIN_COLUMN = 14.5;

/** The first answers of `entries`, in as many columns as they can be read in. */
function setRow(pages: Pages, entries: readonly Entry[], tallest: number): { pictures: Picture[]; pitch: number } {
  const most = Math.max(1, Math.floor((pages.width + GAP) / (MIN_COLUMN * pages.theme.minType + GAP)));
  for (let across = most; ; across--) {
    const pitch = (pages.width + GAP) / across;
    const frame = pages.frame(pitch - GAP, Math.min(1.3 * (pitch - GAP), 0.45 * tallest));
    const some = entries.slice(0, across);
    const drawn = some.map(({ family, puzzle }) => openPrintView(family).answer(puzzle, puzzle.solution, frame));
    const room = { ...frame, height: tallest };
    const tooLarge = some.filter((_, k) => measureOverflow(drawn[k], room) > 1);
    if (across > 1 && tooLarge.length > 0) continue;
    for (const { number } of tooLarge) pages.crowded.add(number);
    return { pictures: drawn.map((picture) => squeeze(picture, room)), pitch };
  }
}

/** Rows of answers, each under its number and its puzzle's page. The running head gives each page's numbers. */
export function addAnswers(pages: Pages, entries: readonly Entry[]): void {
  const { theme, wording } = pages;
  const title = wording.say("Answers");
  const style = { size: 1.1 * theme.body.size, weight: "heavy", color: theme.accent } as const;
  const aside = { ...theme.small, align: "right", lines: 1, leading: (1.38 * style.size) / theme.small.size } as const;
  const heading = 1.3 * style.size + 2;
  pages.openPart(title);
  const tallest = pages.rest.height - heading;
  let first = entries[0].number;
  for (let done = 0; done < entries.length; ) {
    const { pictures, pitch } = setRow(pages, entries.slice(done), tallest);
    const height = heading + Math.max(...pictures.map((picture) => picture.height));
    pages.need(height);
    if (pages.y === 0) first = entries[done].number;
    for (const [k, picture] of pictures.entries()) {
      const { number } = entries[done + k];
      const width = Math.min(pitch - GAP, Math.max(picture.width, 8 * theme.small.size));
      const page = wording.say("page {1}", pages.puzzlePages.get(number) ?? 0);
      pages.place(pages.set(`${number}`, style, width), k * pitch, pages.y);
      pages.place(pages.set(page, aside, width), k * pitch, pages.y);
      pages.draw(picture, k * pitch, pages.y + heading);
      pages.answerPages.set(number, pages.count);
    }
    done += pictures.length;
    pages.page.guide = `${title} ${describeSpan(first, entries[done - 1].number)}`;
    pages.y += height + 0.7 * GAP;
  }
}
