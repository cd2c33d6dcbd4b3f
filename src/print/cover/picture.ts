import { readFileSync } from "node:fs";
import { inflateSync } from "node:zlib";
import PdfDocument from "pdfkit";
import type { Size } from "../../core/contract/options.ts";
import { InputError } from "../../core/errors.ts";
import { percent } from "../../core/words.ts";
import { BLEED, INCH, MIN_DPI } from "../book/kdp.ts";

/** Below this resolution a picture prints plainly blurred, and is refused. */
const MIN_USABLE_DPI = 200;
/** The share of a picture that may be cut off without a word. */
const MAX_QUIET_CROP = 0.15;
/** Exif orientations from this one up are stored a quarter turn round. */
const FIRST_SIDEWAYS = 5;

/** The author's picture for the front cover, with what its check found, a sentence each. */
export interface CoverPicture {
  readonly bytes: Buffer;
  readonly warnings: readonly string[];
  readonly brokenRules: readonly string[];
}

/** PDFKit's types lack the method by which it reads a picture's header. */
interface ImageOpener {
  openImage(bytes: Buffer): Size & { readonly orientation?: number; readonly imgData?: Uint8Array };
}

/** A picture's bytes, and its size in pixels when it stands upright. */
function readImage(file: string): Size & { bytes: Buffer } {
  try {
    const bytes = readFileSync(file);
    const document = new PdfDocument();
    const { width, height, orientation = 1, imgData } = (document as unknown as ImageOpener).openImage(bytes);
    // Drawing it finds a damaged file now, and not once the whole book is made.
    document.image(bytes);
    // PDFKit copies a PNG's pixels unread. Unpacking them tests their checksum.
    if (imgData) inflateSync(imgData);
    return orientation < FIRST_SIDEWAYS ? { bytes, width, height } : { bytes, width: height, height: width };
  } catch (error) {
    const cause = (error as NodeJS.ErrnoException).code === "ENOENT" ? "there is no such file" : "it cannot be read";
    throw new InputError(`cannot use the cover picture ${file}: ${cause}. Name a JPEG or PNG file.`);
  }
}

/** Reads a picture that is to fill a front cover and its bleed, and checks its resolution there. Throws `InputError`. */
export function openCoverPicture(file: string, trim: Size): CoverPicture {
  const { bytes, width, height } = readImage(file);
  const inches = [trim.width + BLEED, trim.height + 2 * BLEED].map((points) => points / INCH);
  const [across, down] = [width / inches[0], height / inches[1]];
  const dpi = Math.round(Math.min(across, down));
  const wanted = inches.map((side) => Math.ceil(side * MIN_DPI)).join(" by ");
  const tooCoarse = `KDP asks for ${MIN_DPI} dots an inch, and the cover picture ${file} would have ${dpi}. It is ${width} by ${height} pixels. Use one of at least ${wanted}.`;
  if (!(dpi >= MIN_USABLE_DPI)) throw new InputError(tooCoarse);
  const crop = 1 - Math.min(across, down) / Math.max(across, down);
  const cropped = `${percent(crop)} of the cover picture is cut off at its ${across > down ? "sides" : "top and bottom"}. To choose what stays, crop it to the shape of ${wanted} pixels.`;
  return { bytes, warnings: crop > MAX_QUIET_CROP ? [cropped] : [], brokenRules: dpi < MIN_DPI ? [tooCoarse] : [] };
}
