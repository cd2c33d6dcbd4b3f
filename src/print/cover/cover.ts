import { WHITE } from "../../core/picture.ts";
import { BARCODE, BLEED, MIN_SPINE_TEXT_PAGES, MIN_TYPE, SPINE_CLEARANCE } from "../book/kdp.ts";
import { type Manuscript, splitParagraphs } from "../book/manuscript.ts";
import { describeNumbers, type Section } from "../book/outline.ts";
import type { Pages } from "../pages/pages.ts";
import type { Area, Canvas } from "../pdf/canvas.ts";
import type { Block, TextStyle } from "../pdf/typesetter.ts";
import { FRONTS } from "./designs.ts";
import { Front, MIN_TITLE } from "./front.ts";
import { GOLD, Palette } from "./palette.ts";

const USUAL_BLURB = "The rules are inside, with worked examples, and every puzzle has been checked.";
const MAX_CHAPTERS_LISTED = 8;
/** In points. The back shows the first puzzle if its texts leave room for a card of this side. */
const MIN_BACK_CARD = 130;

/** One sheet with the back, the spine and the front from left to right, and bleed all round. */
export class Cover {
  readonly #canvas: Canvas;
  readonly #book: Manuscript;
  readonly #sections: readonly Section[];
  readonly #interior: Pages;
  readonly #spine: number;
  readonly #palette: Palette;
  /** Where the dark band along the foot starts. It is deep enough to hold the barcode. */
  readonly #bandTop: number;

  constructor(canvas: Canvas, book: Manuscript, sections: readonly Section[], interior: Pages, spine: number) {
    [this.#canvas, this.#book, this.#sections, this.#interior, this.#spine] = [canvas, book, sections, interior, spine];
    this.#palette = new Palette(book.coverColor ?? FRONTS[interior.design.coverDesign].color);
    this.#bandTop = BLEED + interior.design.trim.height - BARCODE.inset - BARCODE.height - 14;
  }

  paint(): void {
    const [canvas, { trim, coverDesign }, bandTop] = [this.#canvas, this.#interior.design, this.#bandTop];
    const palette = this.#palette;
    const trimmed = { x: BLEED, y: BLEED, width: 2 * trim.width + this.#spine, height: trim.height };
    const sheet = { x: 0, y: 0, width: trimmed.width + 2 * BLEED, height: trimmed.height + 2 * BLEED };
    canvas.addPage(sheet.width, sheet.height, trimmed);
    canvas.fill(sheet, palette.shade(0));
    canvas.fill({ ...sheet, y: bandTop, height: sheet.height - bandTop }, palette.dark);
    canvas.fill({ ...sheet, y: bandTop, height: 3 }, GOLD);
    const margin = Math.max(30, 0.08 * Math.min(trim.width, trim.height));
    const [width, height] = [trim.width - 2 * margin, trim.height - 2 * margin];
    const back = { x: BLEED + margin, y: BLEED + margin, width, height };
    const barcode = { ...BARCODE, x: BLEED + trim.width - BARCODE.inset - BARCODE.width, y: bandTop + 14 };
    canvas.fill(barcode, WHITE);
    const imprint = { size: 14, weight: "bold", color: WHITE, lines: 3, align: "left" } as const;
    const publisher = canvas.typesetter.set(this.#book.publisher ?? "", barcode.x - back.x - 12, imprint);
    canvas.write(publisher, back.x, barcode.y + (barcode.height - publisher.height) / 2);
    const top = this.#paintBack(back);
    this.#paintSpine(sheet.width / 2, back.y);
    const fold = BLEED + trim.width + this.#spine;
    const areas = {
      panel: { ...sheet, x: fold, width: trim.width + BLEED },
      safe: { ...back, x: fold + margin },
      bandTop,
    };
    const entries = this.#sections.flatMap((section) => section.entries);
    const front = new Front(canvas, this.#book, entries, this.#interior, palette, areas);
    FRONTS[coverDesign].paint(front);
    const side = Math.min(0.7 * width, 0.8 * (bandTop - top));
    if (side >= MIN_BACK_CARD) front.paintCard(entries[0], back.x + width / 2, (top + bandTop) / 2, side, 3);
  }

  /** The title, the blurb and a list of the chapters. Returns where they end. */
  #paintBack(safe: Area): number {
    const [canvas, book, { wording }] = [this.#canvas, this.#book, this.#interior];
    const [{ typesetter }, { x, width }, bottom] = [canvas, safe, this.#bandTop - 16];
    const size = Math.max(9, Math.min(20, width / 24, safe.height / 34));
    const body = { size, color: this.#palette.text, leading: 1.4 };
    const heading = { size: 2.3 * size, weight: "heavy", color: this.#palette.accent, leading: 1.1 } as const;
    let y = canvas.fit(book.title, { x, y: safe.y + size, width, height: 5.1 * size }, heading, MIN_TITLE) + size;
    const listed = book.hasOpeners && this.#sections.length <= MAX_CHAPTERS_LISTED ? this.#sections : [];
    const row = Math.min(2.7 * size, (0.45 * (bottom - y)) / Math.max(1, listed.length));
    const paragraphs = splitParagraphs(book.blurb ?? wording.say(USUAL_BLURB));
    const room = bottom - y - listed.length * row - size * (paragraphs.length + 1);
    const setAll = (scale: number): Block[] =>
      paragraphs.map((text) => typesetter.set(text, width, { ...body, size: Math.max(MIN_TYPE, scale * size) }));
    const letters = paragraphs.join("").length;
    const blocks =
      [1, 0.9, 0.8, 0.7].map(setAll).find((all) => all.reduce((sum, block) => sum + block.height, 0) <= room) ??
      paragraphs.map((text) => typesetter.fit(text, width, (room * text.length) / letters, body, MIN_TYPE));
    for (const block of blocks) y = canvas.write(block, x, y) + 0.8 * size;
    y += size;
    for (const { title, stars = "", entries } of listed) {
      const style = { size: Math.max(MIN_TYPE, Math.min(0.88 * size, row / 1.6)), color: WHITE, lines: 1 };
      const top = y + (row - 3 - 1.3 * style.size) / 2;
      canvas.fill({ x, y, width, height: row - 3 }, this.#palette.dark, 4);
      canvas.write(typesetter.set(title, 0.5 * width, { ...style, weight: "bold", align: "left" }), x + 10, top);
      canvas.write(typesetter.set(stars, 0.24 * width, { ...style, color: GOLD }), x + 0.54 * width, top);
      const aside = { ...style, size: Math.max(MIN_TYPE, 0.85 * style.size), align: "right", leading: 1.53 } as const;
      canvas.write(typesetter.set(describeNumbers(entries, wording), 0.28 * width, aside), x + 0.72 * width - 10, top);
      y += row;
    }
    return y;
  }

  /** The text reads from top to bottom. A spine that is too thin for the least type stays bare. */
  #paintSpine(middle: number, top: number): void {
    const [canvas, { title, author = "" }, length] = [this.#canvas, this.#book, this.#bandTop - top - 12];
    const size = Math.min(20, (this.#spine - 2 * SPINE_CLEARANCE) / 1.15);
    if (this.#interior.count < MIN_SPINE_TEXT_PAGES || size < MIN_TYPE) return;
    const write = (text: string, share: number, more: Partial<TextStyle>): void => {
      const block = canvas.typesetter.fit(
        text,
        share * length,
        1.15 * size,
        { size, leading: 1.15, ...more },
        MIN_TYPE,
      );
      canvas.write(block, more.align === "right" ? (1 - share) * length : 0, -block.height / 2);
    };
    canvas.document.save().translate(middle, top).rotate(90);
    write(title, author ? 0.62 : 1, { weight: "heavy", color: this.#palette.text, align: "left" });
    write(author, 0.35, { weight: "bold", color: this.#palette.accent, align: "right" });
    canvas.document.restore();
  }
}
