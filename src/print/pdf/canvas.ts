import { buffer } from "node:stream/consumers";
import PdfDocument from "pdfkit";
import drawSvg from "svg-to-pdfkit";
import { BLACK, element, type Picture } from "../../core/picture.ts";
import { MIN_LINE } from "../book/kdp.ts";
import type { Face, FontStack } from "./fonts.ts";
import { type Block, type TextStyle, Typesetter } from "./typesetter.ts";

export interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export type Rgb = [red: number, green: number, blue: number];

export function readRgb(color: string): Rgb {
  const channel = (at: number): number => Number.parseInt(color.slice(at, at + 2), 16);
  return [channel(1), channel(3), channel(5)];
}

/** From 0 to 255, with the weights of ITU-R BT.601. */
export function measureLuma([red, green, blue]: Rgb): number {
  return Math.round(0.299 * red + 0.587 * green + 0.114 * blue);
}

/** A PDF that is drawn on in points, from the top left. Colours are `#rrggbb`. Every font is embedded. */
export class Canvas {
  readonly document: PDFKit.PDFDocument;
  readonly typesetter: Typesetter;
  readonly #isBlack: boolean;

  /** With `isBlack`, every colour is drawn as its gray. */
  constructor(fonts: FontStack, info: PDFKit.DocumentInfo = {}, isBlack = false) {
    const document = new PdfDocument({ autoFirstPage: false, info: { Creator: "Puzzlewright", ...info } });
    for (const { file, bytes } of Object.values(fonts).flat()) document.registerFont(file, bytes);
    const measure = (text: string, { file }: Face, size: number): number =>
      document.font(file).fontSize(size).widthOfString(text);
    [this.document, this.typesetter, this.#isBlack] = [document, new Typesetter(fonts, measure), isBlack];
  }

  /** `trim` is what is left of the sheet once its bleed is cut off. */
  addPage(width: number, height: number, trim?: Area): void {
    const { page } = this.document.addPage({ size: [width, height], margin: 0 });
    if (trim)
      Object.assign(page.dictionary.data, { TrimBox: [trim.x, trim.y, trim.x + trim.width, trim.y + trim.height] });
  }

  /** Returns where the block ends. */
  write({ lines, style, isRightToLeft, width, lineHeight }: Block, left: number, top: number): number {
    const share = { left: 0, center: 0.5, right: 1 }[style.align ?? (isRightToLeft ? "right" : "left")];
    this.document.fillColor(this.#ink(readRgb(style.color ?? BLACK))).fontSize(style.size);
    for (const [k, line] of lines.entries()) {
      const baseline = top + (k + 0.5) * lineHeight + 0.33 * style.size;
      let x = left + share * (width - line.width);
      for (const run of line.runs) {
        this.document.font(run.face.file).text(run.text, x, baseline, { lineBreak: false, baseline: "alphabetic" });
        x += run.width;
      }
    }
    return top + lines.length * lineHeight;
  }

  fill({ x, y, width, height }: Area, color: string, radius = 0): void {
    const shape =
      radius > 0 ? this.document.roundedRect(x, y, width, height, radius) : this.document.rect(x, y, width, height);
    shape.fill(this.#ink(readRgb(color)));
  }

  /** Sets one text in an area, as large as fits and no smaller than `least`. Returns where it ends. */
  fit(text: string, { x, y, width, height }: Area, style: TextStyle, least: number): number {
    return this.write(this.typesetter.fit(text, width, height, style, least), x, y);
  }

  /** A horizontal line, as thin as can be printed. */
  rule(x: number, y: number, length: number, color = "#999999"): void {
    this.fill({ x, y: y - MIN_LINE / 2, width: length, height: MIN_LINE }, color);
  }

  /** `scale` is in points for each unit of the picture. */
  draw({ width, height, markup }: Picture, x: number, y: number, scale = 1): void {
    const letters = Array.from(markup.matchAll(/>([^<]+)<\/text>/g), ([, text]) => text).join("");
    const [plain, bold] = (["plain", "bold"] as const).map((weight) => this.typesetter.chooseFace(letters, weight));
    this.document.save().translate(x, y).scale(scale);
    drawSvg(this.document, element("svg", { width, height, overflow: "visible" }, markup), 0, 0, {
      assumePt: true,
      width,
      height,
      fontCallback: (_, isBold) => (isBold ? bold : plain).file,
      colorCallback: (color) => color && [this.#ink(color[0]), color[1]],
    });
    this.document.restore();
  }

  finish(): Promise<Buffer> {
    this.document.end();
    return buffer(this.document);
  }

  #ink(color: Rgb): Rgb {
    const gray = measureLuma(color);
    return this.#isBlack ? [gray, gray, gray] : color;
  }
}
