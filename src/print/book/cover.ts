import { WHITE } from "../../core/picture.ts";
import type { Pages } from "../pages/pages.ts";
import { type Area, type Canvas, measureLuma, readRgb } from "../pdf/canvas.ts";
import type { Block, TextStyle } from "../pdf/typesetter.ts";
import { BARCODE, BLEED, MIN_SPINE_TEXT_PAGES, MIN_TYPE, SPINE_CLEARANCE } from "./kdp.ts";
import { type Manuscript, splitParagraphs } from "./manuscript.ts";
import { describeNumbers, type Entry, listFamilies, type Section } from "./outline.ts";
import { measureOverflow, openPrintView, rescale } from "./pictures.ts";

const USUAL_COLOR = "#14507a";
const GOLD = "#ffd23f";
const DARK = "#1a1a1a";
/** In points. */
const MIN_TITLE = 9;
const BYLINE_HEIGHT = 52;
const USUAL_BLURB = "The rules are inside, with worked examples, and every puzzle has been checked.";
const MAX_CHAPTERS_LISTED = 8;
/** For one, two and three cards: the centre of each and its side as shares of their room, and its tilt in degrees. */
const CARDS = [
  [[0.5, 0.5, 0.92, -4]],
  [
    [0.33, 0.36, 0.64, -7],
    [0.67, 0.63, 0.64, 5],
  ],
  [
    [0.25, 0.31, 0.54, -8],
    [0.75, 0.33, 0.54, 7],
    [0.5, 0.7, 0.56, -2],
  ],
] as const;

/** One sheet with the back, the spine and the front from left to right, and bleed all round. */
export class Cover {
  readonly #canvas: Canvas;
  readonly #book: Manuscript;
  readonly #sections: readonly Section[];
  readonly #entries: readonly Entry[];
  readonly #interior: Pages;
  readonly #spine: number;
  readonly #inks: Readonly<Record<"text" | "accent" | "onAccent", string>>;
  /** Where the dark band along the foot starts. It is deep enough to hold the barcode. */
  readonly #bandTop: number;

  constructor(canvas: Canvas, book: Manuscript, sections: readonly Section[], interior: Pages, spine: number) {
    [this.#canvas, this.#book, this.#sections, this.#interior, this.#spine] = [canvas, book, sections, interior, spine];
    this.#entries = sections.flatMap(({ entries }) => entries);
    const isDark = measureLuma(readRgb(this.#shade(0))) < 140;
    this.#inks = isDark ? { text: WHITE, accent: GOLD, onAccent: DARK } : { text: DARK, accent: DARK, onAccent: WHITE };
    this.#bandTop = BLEED + interior.design.trim.height - BARCODE.inset - BARCODE.height - 14;
  }

  paint(): void {
    const [canvas, { trim }, bandTop] = [this.#canvas, this.#interior.design, this.#bandTop];
    const trimmed = { x: BLEED, y: BLEED, width: 2 * trim.width + this.#spine, height: trim.height };
    const sheet = { x: 0, y: 0, width: trimmed.width + 2 * BLEED, height: trimmed.height + 2 * BLEED };
    canvas.addPage(sheet.width, sheet.height, trimmed);
    canvas.fill(sheet, this.#shade(0));
    const pitch = trim.width / 12;
    for (let x = (sheet.width / 2 + pitch / 2) % pitch; x < sheet.width; x += pitch)
      canvas.fill({ ...sheet, x, width: 1 }, this.#shade(0.1));
    for (let y = pitch / 2; y < sheet.height; y += pitch) canvas.fill({ ...sheet, y, height: 1 }, this.#shade(0.1));
    canvas.fill({ ...sheet, y: bandTop, height: sheet.height - bandTop }, this.#shade(0.55));
    canvas.fill({ ...sheet, y: bandTop, height: 3 }, this.#inks.accent);
    const margin = Math.max(30, 0.08 * Math.min(trim.width, trim.height));
    const [width, height] = [trim.width - 2 * margin, trim.height - 2 * margin];
    const back = { x: BLEED + margin, y: BLEED + margin, width, height };
    const barcode = { ...BARCODE, x: BLEED + trim.width - BARCODE.inset - BARCODE.width, y: bandTop + 14 };
    canvas.fill(barcode, WHITE);
    const imprint = { size: 14, weight: "bold", color: WHITE, lines: 3, align: "left" } as const;
    const publisher = canvas.typesetter.set(this.#book.publisher ?? "", barcode.x - back.x - 12, imprint);
    canvas.write(publisher, back.x, barcode.y + (barcode.height - publisher.height) / 2);
    this.#paintBack(back);
    this.#paintSpine(sheet.width / 2, back.y);
    this.#paintFront({ ...back, x: back.x + trim.width + this.#spine });
  }

  /** The cover's colour, darker by a share. Tints are mixed here, since a printer wants no transparency. */
  #shade(amount: number): string {
    const channels = readRgb(this.#book.coverColor ?? USUAL_COLOR).map((channel) => Math.round(channel * (1 - amount)));
    return `#${Buffer.from(channels).toString("hex")}`;
  }

  #paintFront(safe: Area): void {
    const [canvas, book, { say }] = [this.#canvas, this.#book, this.#interior.wording];
    const { x, width, height } = safe;
    const write = (text: string, y: number, share: number, style: TextStyle): number =>
      canvas.fit(text, { x, y, width, height: share * height }, { align: "center", ...style }, MIN_TITLE);
    const { text, accent } = this.#inks;
    let y = write(book.title, safe.y, 0.25, { size: width / 4.6, weight: "heavy", color: text, leading: 1.02 });
    const families = listFamilies(this.#entries);
    const subtitle = book.subtitle ?? families.map(({ title }) => say(title)).join(" · ");
    y = write(subtitle, y + 6, 0.085, { size: width / 18, weight: "bold", color: accent, leading: 1.15 });
    this.#paintCards({ x, y: y + 18, width, height: this.#bandTop - y - 28 });
    this.#paintCount(x + width, Math.min(0.27 * width, 0.2 * height, 116));
    const style = { size: width / 14, weight: "bold", color: WHITE, align: "center" } as const;
    const author = canvas.typesetter.fit(book.author ?? "", width, BYLINE_HEIGHT, style, MIN_TITLE);
    canvas.write(author, x, this.#bandTop + 32 + (BYLINE_HEIGHT - author.height) / 2);
  }

  /** A puzzle of each family, on tilted white cards. */
  #paintCards(room: Area): void {
    const [canvas, families] = [this.#canvas, listFamilies(this.#entries).slice(0, CARDS.length).reverse()];
    for (const [k, family] of families.entries()) {
      const own = this.#entries.filter((entry) => entry.family === family);
      const [across, down, share, tilt] = CARDS[families.length - 1][k];
      const side = share * Math.min(room.width, room.height);
      const frame = this.#interior.frame(0.88 * side, 0.88 * side, { isBlack: false, minType: MIN_TYPE });
      const { puzzle } = own[families.length > 1 ? 0 : Math.floor(0.4 * own.length)];
      const drawn = openPrintView(family).puzzle(puzzle, frame);
      const picture = rescale(drawn, 1 / measureOverflow(drawn, frame), frame);
      const [width, height] = [picture.width + 0.12 * side, picture.height + 0.12 * side];
      const [x, y] = [room.x + across * room.width, room.y + down * room.height];
      canvas.document.save().translate(x, y).rotate(tilt);
      canvas.fill({ x: 4 - width / 2, y: 6 - height / 2, width, height }, this.#shade(0.4), 8);
      canvas.fill({ x: -width / 2, y: -height / 2, width, height }, WHITE, 8);
      canvas.draw(picture, -picture.width / 2, -picture.height / 2);
      canvas.document.restore();
    }
  }

  /** The number of puzzles, on a disc across the top of the band. */
  #paintCount(right: number, size: number): void {
    const [canvas, { design, wording }, { length }] = [this.#canvas, this.#interior, this.#entries];
    const [left, top] = [right - size, this.#bandTop - 0.74 * size];
    canvas.fill({ x: left, y: top, width: size, height: size }, this.#inks.accent, size / 2);
    const centred = { color: this.#inks.onAccent, align: "center", leading: 1 } as const;
    const set = (text: string, share: number, style: TextStyle): Block =>
      canvas.typesetter.fit(text, 0.7 * size, share * size, { ...centred, ...style }, MIN_TYPE);
    const noun = wording.say(design.isLargePrint ? "large print puzzles" : length > 1 ? "puzzles" : "puzzle");
    const count = set(`${length}`, 1, { size: 0.42 * size, weight: "heavy" });
    const under = set(noun, 0.26, { size: 0.16 * size, weight: "bold" });
    const middle = canvas.write(count, left + 0.15 * size, top + (0.96 * size - count.height - under.height) / 2);
    canvas.write(under, left + 0.15 * size, middle);
  }

  /** The title, the blurb and a list of the chapters. */
  #paintBack(safe: Area): void {
    const [canvas, book, { wording }] = [this.#canvas, this.#book, this.#interior];
    const [{ typesetter }, { x, width }, bottom] = [canvas, safe, this.#bandTop - 16];
    const size = Math.max(9, Math.min(20, width / 24, safe.height / 34));
    const body = { size, color: this.#inks.text, leading: 1.4 };
    const heading = { size: 2.3 * size, weight: "heavy", color: this.#inks.accent, leading: 1.1 } as const;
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
      canvas.fill({ x, y, width, height: row - 3 }, this.#shade(0.45), 4);
      canvas.write(typesetter.set(title, 0.5 * width, { ...style, weight: "bold", align: "left" }), x + 10, top);
      canvas.write(typesetter.set(stars, 0.24 * width, { ...style, color: GOLD }), x + 0.54 * width, top);
      const aside = { ...style, size: Math.max(MIN_TYPE, 0.85 * style.size), align: "right", leading: 1.53 } as const;
      canvas.write(typesetter.set(describeNumbers(entries, wording), 0.28 * width, aside), x + 0.72 * width - 10, top);
      y += row;
    }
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
    write(title, author ? 0.62 : 1, { weight: "heavy", color: this.#inks.text, align: "left" });
    write(author, 0.35, { weight: "bold", color: this.#inks.accent, align: "right" });
    canvas.document.restore();
  }
}
