import { BLEED } from "../book/kdp.ts";
import type { TextStyle } from "../pdf/typesetter.ts";
import type { Page, Pages } from "./pages.ts";

const TAB = { width: 14, height: 54 };

/** The running head and the page number. A left-hand page is headed by the book's title. */
function paintMargins(pages: Pages, page: Page, number: number, title: string): void {
  const { head, guide = "", reminder = "", isOpening } = page;
  if (head === undefined) return;
  const { canvas, theme, width, height, headRoom } = pages;
  const [inner, outer] = number % 2 === 1 ? (["left", "right"] as const) : (["right", "left"] as const);
  const write = (text: string, share: number, y: number, style: Partial<TextStyle>): void => {
    const block = pages.set(text, { ...theme.small, lines: 1, ...style }, share * width);
    canvas.write(block, style.align === "right" ? (1 - share) * width : 0, y);
  };
  const bold = { weight: "bold", color: theme.accent, align: outer } as const;
  const foot = height + 0.8 * headRoom - 1.45 * theme.small.size;
  write(`${number}`, 1, foot, bold);
  write(reminder, 0.9, foot, { align: inner });
  if (head === "" || (isOpening && guide === "")) return;
  write(number % 2 === 1 && guide !== "" && !guide.startsWith(head) ? head : title, 0.56, -headRoom, { align: inner });
  write(guide || head, 0.42, -headRoom, bold);
  canvas.rule(0, 1.55 * theme.small.size - headRoom, width);
}

/** A tab that runs off the outer edge, one step lower for each chapter. */
function paintTab({ canvas, design: { trim }, theme, margin }: Pages, tab: number, isRight: boolean): void {
  const steps = Math.floor((trim.height - 2 * margin) / TAB.height);
  const [x, y] = [isRight ? trim.width - TAB.width : -BLEED, margin + ((tab - 1) % steps) * TAB.height];
  canvas.fill({ x, y, width: TAB.width + BLEED, height: TAB.height }, theme.accent);
}

/** Draws the pages that were laid out. Bleed is added at the top, the bottom and the outer edge. */
export function paintPages(pages: Pages, title: string): void {
  const { canvas, design, margin, innerMargin, headRoom } = pages;
  const [{ trim }, bleed] = [design, design.hasBleed ? BLEED : 0];
  for (const [k, page] of pages.list.entries()) {
    const isRight = k % 2 === 0;
    const trimmed = { ...trim, x: isRight ? 0 : bleed, y: bleed };
    canvas.addPage(trim.width + bleed, trim.height + 2 * bleed, trimmed);
    canvas.document.save().translate(trimmed.x, trimmed.y);
    if (design.hasBleed && page.tab) paintTab(pages, page.tab, isRight);
    canvas.document.translate(isRight ? innerMargin : margin, margin + headRoom);
    paintMargins(pages, page, k + 1, title);
    // Drawings are dropped as they are made, so that a long book does not hold all its pictures to the end.
    for (const draw of page.drawings.splice(0)) draw();
    canvas.document.restore();
  }
}
