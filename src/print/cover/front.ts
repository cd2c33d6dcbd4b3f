import { WHITE } from "../../core/picture.ts";
import { MIN_TYPE } from "../book/kdp.ts";
import type { Manuscript } from "../book/manuscript.ts";
import { type Entry, listFamilies } from "../book/outline.ts";
import { measureOverflow, openPrintView, rescale } from "../book/pictures.ts";
import type { Pages } from "../pages/pages.ts";
import type { Area, Canvas } from "../pdf/canvas.ts";
import type { Block, TextStyle } from "../pdf/typesetter.ts";
import { GOLD, INK, type Palette } from "./palette.ts";

/** In points. */
export const MIN_TITLE = 9;
const BYLINE_HEIGHT = 52;

interface FrontAreas {
  /** The whole front, from the fold to the outer edges of the bleed. */
  readonly panel: Area;
  /** The part that no cut comes near. */
  readonly safe: Area;
  /** Where the dark band along the foot starts. */
  readonly bandTop: number;
}

/** A front cover, with the parts from which each design is put together. */
export class Front {
  readonly canvas: Canvas;
  readonly entries: readonly Entry[];
  readonly interior: Pages;
  readonly palette: Palette;
  readonly areas: FrontAreas;
  readonly #book: Manuscript;

  constructor(
    canvas: Canvas,
    book: Manuscript,
    entries: readonly Entry[],
    interior: Pages,
    palette: Palette,
    areas: FrontAreas,
  ) {
    [this.canvas, this.#book, this.entries, this.interior] = [canvas, book, entries, interior];
    [this.palette, this.areas] = [palette, areas];
  }

  /** The puzzles of each family. */
  listByFamily(): Entry[][] {
    return listFamilies(this.entries).map((family) => this.entries.filter((entry) => entry.family === family));
  }

  /** Paints within the front, from its top down to `bottom`, and cuts off whatever runs over. */
  clip(bottom: number, paint: () => void): void {
    const [{ document }, { x, width }] = [this.canvas, this.areas.panel];
    document.save().rect(x, 0, width, bottom).clip();
    paint();
    document.restore();
  }

  /** The title and the subtitle, on the ground or on a dark plate that runs across the front. Returns where they end. */
  paintTitle(top: number, isOnPlate: boolean): number {
    const [{ canvas, palette }, { panel, safe }, { say }] = [this, this.areas, this.interior.wording];
    const set = (text: string, share: number, style: TextStyle): Block =>
      canvas.typesetter.fit(text, safe.width, share * safe.height, { align: "center", ...style }, MIN_TITLE);
    const [color, accent] = isOnPlate ? [WHITE, GOLD] : [palette.text, palette.accent];
    const size = safe.width / 4.6;
    const title = set(this.#book.title, isOnPlate ? 0.2 : 0.25, { size, weight: "heavy", color, leading: 1.02 });
    const families = listFamilies(this.entries).map((family) => say(family.title));
    const style = { size: safe.width / 18, weight: "bold", color: accent, leading: 1.15 } as const;
    const subtitle = set(this.#book.subtitle ?? families.join(" · "), 0.085, style);
    if (isOnPlate) this.#paintPlate({ ...panel, y: top - 16, height: title.height + subtitle.height + 42 });
    return canvas.write(subtitle, safe.x, canvas.write(title, safe.x, top) + 6);
  }

  /** The author's name, in the band along the foot or on a plate of its own. */
  paintByline(isOnPlate: boolean): void {
    const [{ canvas }, { panel, safe, bandTop }] = [this, this.areas];
    const style = { size: safe.width / 14, weight: "bold", color: WHITE, align: "center" } as const;
    const author = canvas.typesetter.fit(this.#book.author ?? "", safe.width, BYLINE_HEIGHT, style, MIN_TITLE);
    const top = isOnPlate ? safe.y + safe.height - author.height : bandTop + 32 + (BYLINE_HEIGHT - author.height) / 2;
    if (isOnPlate && author.height > 0) this.#paintPlate({ ...panel, y: top - 7, height: author.height + 14 });
    canvas.write(author, safe.x, top);
  }

  /** A puzzle on a white card with its centre at x, y. The tilt is in degrees. */
  paintCard({ family, puzzle }: Entry, x: number, y: number, side: number, tilt: number): void {
    const { canvas } = this;
    const frame = this.interior.frame(0.88 * side, 0.88 * side, { isBlack: false, minType: MIN_TYPE });
    const drawn = openPrintView(family).puzzle(puzzle, frame);
    const picture = rescale(drawn, 1 / measureOverflow(drawn, frame), frame);
    const [width, height] = [picture.width + 0.12 * side, picture.height + 0.12 * side];
    canvas.document.save().translate(x, y).rotate(tilt);
    canvas.fill({ x: 4 - width / 2, y: 6 - height / 2, width, height }, this.palette.shade(0.4), 8);
    canvas.fill({ x: -width / 2, y: -height / 2, width, height }, WHITE, 8);
    canvas.draw(picture, -picture.width / 2, -picture.height / 2);
    canvas.document.restore();
  }

  /** The number of puzzles, on a disc across the top of the band. */
  paintCount(): void {
    const [{ canvas }, { safe, bandTop }, { design, wording }] = [this, this.areas, this.interior];
    const [size, { length }] = [Math.min(0.27 * safe.width, 0.2 * safe.height, 116), this.entries];
    const [left, top] = [safe.x + safe.width - size, bandTop - 0.74 * size];
    canvas.fill({ x: left - 3, y: top - 3, width: size + 6, height: size + 6 }, this.palette.dark, size / 2 + 3);
    canvas.fill({ x: left, y: top, width: size, height: size }, GOLD, size / 2);
    const centred = { color: INK, align: "center", leading: 1 } as const;
    const set = (text: string, share: number, style: TextStyle): Block =>
      canvas.typesetter.fit(text, 0.7 * size, share * size, { ...centred, ...style }, MIN_TYPE);
    const noun = wording.say(design.isLargePrint ? "large print puzzles" : length > 1 ? "puzzles" : "puzzle");
    const count = set(`${length}`, 1, { size: 0.42 * size, weight: "heavy" });
    const under = set(noun, 0.26, { size: 0.16 * size, weight: "bold" });
    const middle = canvas.write(count, left + 0.15 * size, top + (0.96 * size - count.height - under.height) / 2);
    canvas.write(under, left + 0.15 * size, middle);
  }

  /** A solid ground for type, edged in gold, so that the type can be read whatever lies behind. */
  #paintPlate(plate: Area): void {
    this.canvas.fill({ ...plate, y: plate.y - 3, height: plate.height + 6 }, GOLD);
    this.canvas.fill(plate, this.palette.dark);
  }
}
