import type { Picture } from "../../core/picture.ts";
import { Canvas } from "./canvas.ts";
import { openPictureFonts } from "./fonts.ts";

const POINTS_A_PIXEL = 0.75;
const MARGIN = 18;
const CAPTION = { size: 12, align: "center", lines: 3 } as const;

/** A PDF with a page for each picture, cut to its size, and the letters of the captions that its font lacks. */
export async function toPdf(
  pages: readonly { readonly picture: Picture; readonly caption?: string }[],
): Promise<{ bytes: Buffer; missing: string[] }> {
  const canvas = new Canvas(openPictureFonts());
  for (const { picture, caption = "" } of pages) {
    const [width, height] = [picture.width * POINTS_A_PIXEL, picture.height * POINTS_A_PIXEL];
    const heading = canvas.typesetter.set(caption, width, CAPTION);
    canvas.addPage(width + 2 * MARGIN, heading.height + height + 2 * MARGIN);
    canvas.draw(picture, MARGIN, canvas.write(heading, MARGIN, MARGIN), POINTS_A_PIXEL);
  }
  return { bytes: await canvas.finish(), missing: [...canvas.typesetter.missing] };
}
