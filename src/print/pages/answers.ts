import type { Picture } from "../../core/picture.ts";
import { describeSpan, type Entry } from "../book/outline.ts";
import { openPrintView, squeeze } from "../book/pictures.ts";
import type { Pages } from "./pages.ts";

const GAP = 14;
/** The least width of a column, in multiples of the least type. */
const MIN_COLUMN = 14.5;

interface Answer {
  readonly entry: Entry;
  readonly picture: Picture;
}

/** The first answers of `entries`, in as many columns as they can be read in. */
function setRow(pages: Pages, entries: readonly Entry[], tallest: number): { answers: Answer[]; pitch: number } {
  const most = Math.max(1, Math.floor((pages.width + GAP) / (MIN_COLUMN * pages.theme.minType + GAP)));
  for (let across = most; ; across--) {
    const pitch = (pages.width + GAP) / across;
    const frame = pages.frame(pitch - GAP, Math.min(1.3 * (pitch - GAP), 0.45 * tallest));
    const drawn = entries.slice(0, across).map((entry) => ({
      entry,
      picture: openPrintView(entry.family).answer(entry.puzzle, entry.puzzle.solution, frame),
    }));
    const isTooLarge = ({ picture }: Answer): boolean => picture.width > frame.width + 0.01 || picture.height > tallest;
    if (across > 1 && drawn.some(isTooLarge)) continue;
    for (const { entry } of drawn.filter(isTooLarge)) pages.crowded.add(entry.number);
    const answers = drawn.map(({ entry, picture }) => ({
      entry,
      picture: squeeze(picture, { ...frame, height: tallest }),
    }));
    return { answers, pitch };
  }
}

/** Rows of answers, each under its number and its puzzle's page. The running head gives each page's numbers. */
export function addAnswers(pages: Pages, entries: readonly Entry[]): void {
  const { theme, wording } = pages;
  const title = wording.say("Answers");
  const style = { size: 1.1 * theme.body.size, weight: "heavy", color: theme.accent } as const;
  const heading = 1.3 * style.size + 2;
  pages.turn(title);
  pages.openPart(title);
  const tallest = pages.rest.height - heading;
  let first = entries[0].number;
  for (let done = 0; done < entries.length; ) {
    const { answers, pitch } = setRow(pages, entries.slice(done), tallest);
    const height = heading + Math.max(...answers.map(({ picture }) => picture.height));
    pages.need(height);
    if (pages.y === 0) first = entries[done].number;
    for (const [k, { entry, picture }] of answers.entries()) {
      const width = Math.min(pitch - GAP, Math.max(picture.width, 8 * theme.small.size));
      const page = wording.say("page {1}", pages.puzzlePages.get(entry.number) ?? 0);
      const aside = {
        ...theme.small,
        align: "right",
        lines: 1,
        leading: (1.38 * style.size) / theme.small.size,
      } as const;
      pages.place(pages.set(`${entry.number}`, style, width), k * pitch, pages.y);
      pages.place(pages.set(page, aside, width), k * pitch, pages.y);
      pages.draw(picture, k * pitch, pages.y + heading);
      pages.answerPages.set(entry.number, pages.count);
    }
    done += answers.length;
    pages.page.guide = `${title} ${describeSpan(first, entries[done - 1].number)}`;
    pages.y += height + 0.7 * GAP;
  }
}
