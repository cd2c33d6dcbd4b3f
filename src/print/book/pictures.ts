import type { Family } from "../../core/contract/family.ts";
import type { Frame, PrintView } from "../../core/contract/print.ts";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { element, type Picture } from "../../core/picture.ts";

/** In points for each unit of a screen picture. A larger board would gain nothing. */
const MAX_SCALE = 1.5;
/** At this scale, the usual lettering of a screen picture is about as small as can be printed. */
const MIN_SCALE = 0.5;

/**
 * The picture at another scale, with any type and lines that would then be too fine raised to the least that can be
 * printed. Every picture of a book passes through here, whoever drew it.
 */
export function rescale(picture: Picture, scale: number, { minType, minLine }: Frame): Picture {
  const raise = (size: number, least: number): number => Math.max(size, Math.ceil((100 * least) / scale) / 100);
  const markup = picture.markup.replace(
    /(?<=<[^<>]* )(font-size|stroke-width)="([\d.]+)"/g,
    (_, name, size) => `${name}="${raise(Number(size), name === "font-size" ? minType : minLine)}"`,
  );
  const inherited = { "stroke-width": raise(1, minLine), "font-size": raise(16, minType) };
  return {
    ...picture,
    width: picture.width * scale,
    height: picture.height * scale,
    markup: element("g", { transform: `scale(${scale})`, ...inherited }, markup),
  };
}

/** How many times too large a picture is for its room. It fits at 1 or less. */
export function measureOverflow(picture: Picture, room: Pick<Frame, "width" | "height">): number {
  return Math.max((picture.width - 0.01) / room.width, (picture.height - 0.01) / Math.max(1, room.height));
}

/** The picture as it is if it fits its frame, and otherwise shrunk to fit. */
export function squeeze(picture: Picture, frame: Frame): Picture {
  return rescale(picture, 1 / Math.max(1, measureOverflow(picture, frame)), frame);
}

/** A family's pictures for print, or else its screen pictures scaled. Those cannot show a step. */
export function openPrintView({ view }: Family): Omit<PrintView<Puzzle, unknown>, "step"> {
  const scaleTo = (picture: Picture, frame: Frame): Picture =>
    rescale(
      picture,
      Math.max(MIN_SCALE, Math.min(MAX_SCALE, frame.width / picture.width, frame.height / picture.height)),
      frame,
    );
  return (
    view.print ?? {
      puzzle: (puzzle, frame) => scaleTo(view.picture(puzzle, undefined, {}), frame),
      answer: (puzzle, solution, frame) => scaleTo(view.picture(puzzle, solution, { compact: true }), frame),
    }
  );
}
