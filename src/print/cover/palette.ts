import { WHITE } from "../../core/picture.ts";
import { measureLuma, type Rgb, readRgb } from "../pdf/canvas.ts";

export const GOLD = "#ffd23f";
export const INK = "#1a1a1a";
/** A ground with less luma than this takes white type. */
const MAX_DARK_LUMA = 140;

/** A cover's colours, all worked out from its ground, so that type can be read on any ground. */
export class Palette {
  /** For type on the ground. */
  readonly text: string;
  readonly accent: string;
  /** For bands and plates, which take white or gold type. */
  readonly dark: string;
  readonly #ground: Rgb;

  constructor(ground: string) {
    this.#ground = readRgb(ground);
    const isDark = measureLuma(this.#ground) < MAX_DARK_LUMA;
    [this.text, this.accent, this.dark] = isDark ? [WHITE, GOLD, this.shade(0.55)] : [INK, INK, INK];
  }

  /** The ground, darker by a share, or lighter by a negative one. Tints are mixed, since a printer wants no transparency. */
  shade(share: number): string {
    const mix = (channel: number): number => Math.round(channel - share * (share > 0 ? channel : 255 - channel));
    return `#${Buffer.from(this.#ground.map(mix)).toString("hex")}`;
  }
}
