import type { Picture } from "../../core/picture.ts";
import { printable } from "../../core/words.ts";
import { drawPicture, newDocument } from "../pdf.ts";

const POINTS_A_MILLIMETRE = 72 / 25.4;

/** Width and height in points. */
export const PAPERS = { a4: [595.28, 841.89], a5: [419.53, 595.28], letter: [612, 792], "6x9": [432, 648] } as const;
export type Paper = keyof typeof PAPERS;

export interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Lettering {
  readonly size: number;
  readonly bold?: boolean;
  readonly align?: "left" | "center" | "right";
  /** The most lines. What is left over is cut, with an ellipsis. */
  readonly lines?: number;
}

const FOOT = 22;

/** The pages of a bound book: margins with a gutter on the side of the spine, and a footer. */
export class Pages {
  readonly document: PDFKit.PDFDocument;
  /** The number of the page in hand, from 1. Odd pages are right-hand ones. */
  number = 0;
  readonly #size: readonly [number, number];
  readonly #gutter: number;
  readonly #margin: number;

  constructor(paper: Paper, gutterMillimetres: number, info: PDFKit.DocumentInfo) {
    this.document = newDocument(info);
    [this.#size, this.#gutter] = [PAPERS[paper], gutterMillimetres * POINTS_A_MILLIMETRE];
    this.#margin = Math.max(36, this.#size[0] * 0.075);
  }

  /** What the page in hand has room for. */
  get area(): Area {
    const [[width, height], margin] = [this.#size, this.#margin];
    return {
      x: margin + (this.number % 2) * this.#gutter,
      y: margin,
      width: width - 2 * margin - this.#gutter,
      height: height - 2 * margin - FOOT,
    };
  }

  /** Without a footer, the page has no number either. */
  turn(footer?: string): Area {
    this.document.addPage({ size: [...this.#size], margin: 0 });
    this.number++;
    const { area } = this;
    if (footer === undefined) return area;
    const [foot, isRight] = [{ ...area, y: area.y + area.height + FOOT - 9 }, this.number % 2 === 1];
    this.write(`${this.number}`, foot, { size: 8, bold: true, align: isRight ? "right" : "left" });
    this.write(footer, { ...foot, x: foot.x + 30, width: foot.width - 60 }, { size: 8, align: "center", lines: 1 });
    return area;
  }

  /** Turns to a right-hand page, past a blank one if need be. */
  turnToRight(footer?: string): Area {
    if (this.number % 2 === 1) this.turn();
    return this.turn(footer);
  }

  heightOf(text: string, width: number, { size, bold, lines = Infinity }: Lettering): number {
    const pen = this.document.font(bold ? "bold" : "plain").fontSize(size);
    return Math.min(pen.heightOfString(printable(text), { width }), lines * pen.currentLineHeight(true));
  }

  /** Returns where the text ends. */
  write(text: string, { x, y, width }: Omit<Area, "height">, lettering: Lettering): number {
    const height = this.heightOf(text, width, lettering);
    this.document
      .fillColor("black")
      .text(printable(text), x, y, { width, height: height + 1, ellipsis: true, align: lettering.align });
    return y + height;
  }

  /** Draws the layout of a picture that fits an area best, up to `most` points a unit, and returns its scale. */
  draw(layouts: readonly Picture[], { x, y, width, height }: Area, most: number): number {
    const scales = layouts.map((layout) => Math.min(most, width / layout.width, height / layout.height));
    const scale = Math.max(...scales);
    const picture = layouts[scales.indexOf(scale)];
    drawPicture(this.document, picture, x + (width - picture.width * scale) / 2, y, scale);
    return scale;
  }
}

/** `count` equal areas in rows, in as many columns as leaves most room for a square under a heading. */
export function divideArea(area: Area, count: number): Area[] {
  const [gap, heading] = [14, 30];
  const layouts = Array.from({ length: count }, (_, k) => {
    const [across, down] = [k + 1, Math.ceil(count / (k + 1))];
    const [width, height] = [(area.width + gap) / across - gap, (area.height + gap) / down - gap];
    return { across, width, height, side: Math.min(width, height - heading) };
  });
  const { across, width, height } = layouts.reduce((best, layout) => (layout.side > best.side ? layout : best));
  return Array.from({ length: count }, (_, k) => ({
    x: area.x + (k % across) * (width + gap),
    y: area.y + Math.floor(k / across) * (height + gap),
    width,
    height,
  }));
}
