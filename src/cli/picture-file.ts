import { extname } from "node:path";
import { readInteger } from "../core/contract/options.ts";
import { InputError } from "../core/errors.ts";
import { addCaption, type Picture, sheet, toSvg } from "../core/picture.ts";
import { DEFAULT_SECONDS } from "../core/search/budget.ts";
import { counted } from "../core/words.ts";
import { runWithin } from "./deadline.ts";
import { note, print } from "./output.ts";
import { WholeFile, writeTogether } from "./whole-file.ts";

export interface Drawing {
  readonly picture: Picture;
  readonly caption?: string;
}

/** In a file's name, this stands for the number of each picture. */
const NUMBER = "{n}";
const MAX_SCALE = 16;

function makeSheet(drawings: readonly Drawing[]): Picture {
  return sheet(drawings.map(({ picture, caption }) => (caption ? addCaption(picture, caption) : picture)));
}

/**
 * An SVG or PNG sheet, a PDF with a page for each picture, or with the name `-` an SVG on standard output. A name
 * with {n} in it gives a file for each picture.
 */
export class PictureFile {
  readonly #name: string;
  readonly #format: string;
  readonly #scale: number;

  /** Refuses a bad name before any work is done. `scale` is for a PNG. */
  constructor(name: string, scale: string | number = 3) {
    [this.#name, this.#format] = [name, extname(name).toLowerCase()];
    this.#scale = readInteger("--scale", scale, 1, MAX_SCALE);
    if (name === "-") return;
    if (![".svg", ".png", ".pdf"].includes(this.#format))
      throw new InputError(`cannot draw ${name}: end its name in .svg, .png or .pdf.`);
    new WholeFile(name.replaceAll(NUMBER, "1"));
  }

  /** `seconds` is the most for each picture of a PDF or a PNG. */
  async write(drawings: readonly Drawing[], seconds = DEFAULT_SECONDS): Promise<void> {
    if (drawings.length === 0) return;
    if (this.#name === "-") return print(toSvg(makeSheet(drawings)).trimEnd());
    const groups = this.#name.includes(NUMBER) ? drawings.map((drawing) => [drawing]) : [drawings];
    const names = groups.map((_, k) =>
      this.#name.replaceAll(NUMBER, `${k + 1}`.padStart(`${groups.length}`.length, "0")),
    );
    const files = names.map((name) => new WholeFile(name));
    const encoded = [];
    for (const group of groups) encoded.push(await this.#encode(group, seconds * group.length));
    writeTogether(encoded.map(({ bytes }, k) => [files[k], bytes]));
    if (encoded.some(({ missing }) => missing.length > 0))
      note("note: the font lacks some letters of a name. An SVG uses the viewer's fonts.");
    note(`Drew ${counted(drawings.length, "picture")} in ${names[0]}${names.length > 1 ? ` to ${names.at(-1)}` : ""}.`);
  }

  async #encode(
    drawings: readonly Drawing[],
    seconds: number,
  ): Promise<{ bytes: string | Uint8Array; missing: string[] }> {
    if (this.#format === ".svg") return { bytes: toSvg(makeSheet(drawings)), missing: [] };
    if (this.#format === ".png") {
      const { toPng } = await import("../print/png.ts");
      return runWithin(seconds, "making the PNG", () => toPng(makeSheet(drawings), this.#scale));
    }
    const { toPdf } = await import("../print/pdf/picture-pages.ts");
    return runWithin(seconds, "making the PDF", () => toPdf(drawings));
  }
}
