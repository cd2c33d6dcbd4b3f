import { createRequire } from "node:module";
import { buffer } from "node:stream/consumers";
import PdfDocument from "pdfkit";
import drawSvg from "svg-to-pdfkit";
import { type Picture, toSvg } from "../core/picture.ts";

const POINTS_A_PIXEL = 0.75;
const MARGIN = 18;

/** PDF's built-in fonts lack most accents, so the pictures' own font is embedded. */
function fontFile(name: string): string {
  return createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${name}.ttf`);
}

/** A PDF with a page for each picture, cut to its size. */
export function toPdf(pictures: readonly Picture[]): Promise<Buffer> {
  const document = new PdfDocument({ autoFirstPage: false, info: { Creator: "Puzzlewright" } });
  document.registerFont("plain", fontFile("DejaVuSans"));
  document.registerFont("bold", fontFile("DejaVuSans-Bold"));
  for (const picture of pictures) {
    const [width, height] = [picture.width * POINTS_A_PIXEL, picture.height * POINTS_A_PIXEL];
    document.addPage({ size: [width + 2 * MARGIN, height + 2 * MARGIN], margin: 0 });
    drawSvg(document, toSvg(picture), MARGIN, MARGIN, {
      width,
      height,
      fontCallback: (_, bold) => (bold ? "bold" : "plain"),
    });
  }
  document.end();
  return buffer(document);
}
