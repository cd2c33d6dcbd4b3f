import { openPrintView, rescale, squeeze } from "../book/pictures.ts";
import type { Pages } from "./pages.ts";
import type { Plate } from "./plate.ts";

const GAP = 6;

/** Pieces at the scale of their boards. They are on right-hand pages with blank backs, so that cutting spoils nothing. */
export function addCutouts(pages: Pages, plates: readonly Plate[]): void {
  const { theme, wording } = pages;
  const style = { ...theme.body, weight: "bold", lines: 1 } as const;
  const lead = 1.38 * style.size + 4;
  let isOpen = false;
  for (const { entry, frame, overflow } of plates) {
    const { family, puzzle, number } = entry;
    const pieces = openPrintView(family).pieces?.(puzzle, puzzle.solution, frame) ?? [];
    let [x, y] = [Infinity, 0];
    for (const [index, drawn] of pieces.entries()) {
      const piece = squeeze(rescale(drawn, 1 / overflow, frame), pages.frame(pages.width, pages.height - lead));
      if (x + piece.width > pages.width) [x, y] = [0, pages.y];
      const isFull = !isOpen || y + piece.height + (index === 0 ? lead : 0) > pages.height;
      if (isFull && pages.count % 2 === 1) pages.turn();
      if (isFull) pages.turn(wording.say("Pieces to cut out"));
      if (!isOpen) pages.headings.push({ title: wording.say("Pieces to cut out"), page: pages.count });
      isOpen = true;
      if (isFull || index === 0)
        [x, y] = [0, pages.place(pages.set(wording.say("Pieces for puzzle {1}", number), style), 0, pages.y) + 4];
      pages.draw(piece, x, y);
      x += piece.width + GAP;
      pages.y = Math.max(pages.y, y + piece.height + GAP);
    }
  }
}
