import { extname } from "node:path";
import { InputError } from "../core/errors.ts";
import { type Picture, sheet, toSvg } from "../core/picture.ts";
import { DEFAULT_SECONDS } from "../core/search/budget.ts";
import { counted } from "../core/words.ts";
import { runWithin } from "./deadline.ts";
import { note, print } from "./output.ts";
import { WholeFile } from "./whole-file.ts";

/** An SVG sheet, a PDF with a page for each picture, or with the name `-` an SVG on standard output. */
export class PictureFile {
  readonly #name: string;
  readonly #file: WholeFile | undefined;

  /** Refuses a bad name before any work is done. */
  constructor(name: string) {
    if (name !== "-" && !/^\.(svg|pdf)$/i.test(extname(name)))
      throw new InputError(`cannot draw ${name}: end its name in .svg or .pdf.`);
    [this.#name, this.#file] = [name, name === "-" ? undefined : new WholeFile(name)];
  }

  /** `seconds` is the most for each page of a PDF. */
  async write(pictures: readonly Picture[], seconds = DEFAULT_SECONDS): Promise<void> {
    if (pictures.length === 0) return;
    if (!this.#file) return print(toSvg(sheet(pictures)).trimEnd());
    const pdf = /\.pdf$/i.test(this.#name) ? await import("../print/pdf.ts") : undefined;
    if (pdf?.missingLetters(pictures.map(({ description }) => description).join("")).length) {
      note("note: the PDF's font lacks some letters of a name. An SVG uses the viewer's fonts.");
    }
    this.#file
      .write(
        pdf
          ? await runWithin(seconds * pictures.length, "making the PDF", () => pdf.toPdf(pictures))
          : toSvg(sheet(pictures)),
      )
      .finish();
    note(`Drew ${counted(pictures.length, "picture")} in ${this.#name}.`);
  }
}
