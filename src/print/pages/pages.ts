import type { Frame } from "../../core/contract/print.ts";
import type { Picture } from "../../core/picture.ts";
import type { Design } from "../book/design.ts";
import { findLeastInnerMargin, INCH, MIN_LINE } from "../book/kdp.ts";
import type { Wording } from "../book/wording.ts";
import type { Area, Canvas } from "../pdf/canvas.ts";
import type { Block, TextStyle } from "../pdf/typesetter.ts";
import { makeTheme, type Theme } from "./theme.ts";

export interface Page {
  /** The running head. A page without one has no page number either. */
  readonly head?: string;
  /** What the head adds at the outer edge, to thumb through the book by. */
  guide?: string;
  /** The rules that hold in the whole chapter, for the foot. */
  reminder?: string;
  /** A part starts here under its own heading, which the running head would only repeat. */
  isOpening?: boolean;
  /** The number of its chapter, for the tab at its edge. */
  readonly tab?: number;
  /** They run once the whole book is laid out, so they can refer to later pages. */
  readonly drawings: (() => void)[];
}

/** A line of the contents. */
export interface Heading {
  readonly title: string;
  readonly page: number;
  readonly chapter?: number;
  readonly detail?: string;
}

/** A paperback does not lie flat, so its inner margin is this much more than the least that KDP binds. */
const INNER_COMFORT = 0.3 * INCH;

/** A book that is being laid out, with a cursor on its last page. Positions are from the top left of the text area. */
export class Pages {
  readonly list: Page[] = [];
  readonly headings: Heading[] = [];
  /** By puzzle number: the page of the puzzle, and that of its answer. */
  readonly puzzlePages = new Map<number, number>();
  readonly answerPages = new Map<number, number>();
  /** The numbers of the puzzles whose pictures had to shrink below their least size. */
  readonly crowded = new Set<number>();
  /** The numbers of the pages whose text is too long for them, and runs into the bottom margin. */
  readonly overfull = new Set<number>();
  readonly canvas: Canvas;
  readonly design: Design;
  readonly wording: Wording;
  readonly theme: Theme;
  readonly margin: number;
  readonly innerMargin: number;
  /** The room for the running head above the text area, and for the page number below it. */
  readonly headRoom: number;
  readonly width: number;
  readonly height: number;
  readonly #expectedCount: number;
  y = 0;

  /** The inner margin is chosen for a book of `expectedCount` pages. */
  constructor(canvas: Canvas, design: Design, wording: Wording, expectedCount: number) {
    [this.canvas, this.design, this.wording, this.#expectedCount] = [canvas, design, wording, expectedCount];
    const { trim, gutter } = design;
    this.theme = makeTheme(design);
    this.margin = trim.width > 500 ? 42 : 36;
    const usual = Math.max(this.margin + 12, findLeastInnerMargin(expectedCount) + INNER_COMFORT);
    this.innerMargin = gutter === undefined ? usual : this.margin + gutter;
    this.headRoom = 2.7 * this.theme.small.size;
    this.width = trim.width - this.margin - this.innerMargin;
    this.height = trim.height - 2 * this.margin - 1.8 * this.headRoom;
  }

  /** Also the number of the last page. Odd pages are right-hand ones. */
  get count(): number {
    return this.list.length;
  }

  get page(): Page {
    return this.list[this.count - 1];
  }

  /** The rest of the page, from the cursor down. */
  get rest(): Area {
    return { x: 0, y: this.y, width: this.width, height: this.height - this.y };
  }

  turn(head?: string, tab?: number): void {
    this.list.push({ head, tab, drawings: [] });
    this.y = 0;
  }

  /** Goes on to another page of the same kind, unless this much room is left. */
  need(height: number): void {
    if (this.y > 0 && this.y + height > this.height + 0.01) this.turn(this.page.head ?? "", this.page.tab);
  }

  /** How many pages something would take, by laying it out in a book that is thrown away. */
  rehearse(layOut: (pages: Pages) => void): number {
    const trial = new Pages(this.canvas, this.design, this.wording, this.#expectedCount);
    trial.turn();
    layOut(trial);
    return trial.count;
  }

  /** Puts off some drawing until the page is painted. */
  add(drawing: () => void): void {
    this.page.drawings.push(drawing);
  }

  set(text: string, style: TextStyle, width = this.width): Block {
    return this.canvas.typesetter.set(text, width, style);
  }

  /** A text that is set smaller if it would be taller than `height`. */
  fit(text: string, style: TextStyle, height: number, width = this.width): Block {
    return this.canvas.typesetter.fit(text, width, height, style, this.theme.minType);
  }

  /** Returns where the block ends. */
  place(block: Block, x: number, y: number): number {
    if (y + block.height > this.height + 0.8 * this.headRoom) this.overfull.add(this.count);
    this.add(() => this.canvas.write(block, x, y));
    return y + block.height;
  }

  draw(picture: Picture, x: number, y: number): void {
    this.add(() => this.canvas.draw(picture, x, y));
  }

  fill(area: Area, color: string, radius = 0): void {
    this.add(() => this.canvas.fill(area, color, radius));
  }

  /** A paragraph at the cursor, which may run on over pages. */
  flow(text: string, style = this.theme.body): void {
    this.flowBlock(this.set(text, style), 0);
  }

  flowBlock(block: Block, indent: number): void {
    this.need(Math.min(block.height, 2 * block.lineHeight));
    for (const line of block.lines) {
      this.need(block.lineHeight);
      this.y = this.place({ ...block, lines: [line], height: block.lineHeight }, indent, this.y);
    }
    this.y += 0.6 * this.theme.body.size;
  }

  /** Starts a part of the book on a new page, under its heading. `head` is its running head. */
  openPart(title: string, head = title, isListed = true): void {
    this.turn(head);
    this.page.isOpening = true;
    if (isListed) this.headings.push({ title, page: this.count });
    const block = this.fit(title, this.theme.heading, 0.25 * this.height);
    this.y = this.place(block, 0, 4) + 7;
    this.fill({ x: block.isRightToLeft ? this.width - 40 : 0, y: this.y, width: 40, height: 3 }, this.theme.accent);
    this.y += 16;
  }

  /** The frame for a picture that is only looked at, unless `more` says otherwise. */
  frame(width: number, height: number, more: Partial<Frame> = {}): Frame {
    const [{ isBlack }, { minType }, { say }] = [this.design, this.theme, this.wording];
    return { width, height, isBlack, minType, minLine: MIN_LINE, minCell: 0, hasCoordinates: false, say, ...more };
  }
}
