import type { Area } from "../pdf/canvas.ts";
import type { Pages } from "./pages.ts";

const PITCH = 14;
const DOT = 1.2;

/** Dotted paper for working, if the area has room for some. */
export function addDots(pages: Pages, { x, y, width, height }: Area): void {
  const [across, down] = [Math.round(width / PITCH), Math.floor((height - DOT) / PITCH)];
  if (down < 3) return;
  const step = (width - DOT) / across;
  pages.add(() => {
    for (let row = 0; row <= down; row++)
      for (let column = 0; column <= across; column++)
        pages.canvas.document.rect(x + column * step, y + row * PITCH, DOT, DOT);
    pages.canvas.document.fill("#8c8c8c");
  });
}

/** A page for the reader's notes, by which the next part comes to start on the other side. */
export function addNotesPage(pages: Pages): void {
  pages.turn(pages.wording.say("Notes"));
  addDots(pages, pages.rest);
}
