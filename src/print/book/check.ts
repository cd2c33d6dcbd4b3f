import { counted, listed } from "../../core/words.ts";
import type { Pages } from "../pages/pages.ts";
import type { Design } from "./design.ts";
import * as kdp from "./kdp.ts";

const MAX_LETTERS_NAMED = 8;

/** A length in points, as inches. */
export function describeInches(points: number): string {
  return `${Number((points / kdp.INCH).toFixed(3))}`;
}

/** What came out badly, at any printer's. */
export function listWarnings(
  { crowded, wording, design }: Pages,
  missing: readonly string[],
  isTranslated: boolean,
): string[] {
  const unreplaced = isTranslated ? wording.listUnreplaced() : [];
  const more = missing.length > MAX_LETTERS_NAMED ? [`${missing.length - MAX_LETTERS_NAMED} more`] : [];
  return [
    crowded.size > 0 &&
      `${counted(crowded.size, "puzzle is", "puzzles are")} too small to read, from number ${Math.min(...crowded)} on. ${design.perPage === 1 ? "Use" : "Lower --per-page, or use"} a larger --paper.`,
    missing.length > 0 &&
      `the font lacks ${listed([...missing.slice(0, MAX_LETTERS_NAMED), ...more])}, so boxes stand in their place. Name another with --font.`,
    unreplaced.length > 0 &&
      `${counted(unreplaced.length, "phrase keeps", "phrases keep")} the usual wording. --phrases lists them all.`,
  ].filter((warning) => typeof warning === "string");
}

/**
 * The rules of KDP that the book breaks. Type, lines and embedding cannot break them, since every picture and text is
 * held to them as it is drawn.
 */
export function listBrokenRules({ trim, isBlack, stock }: Design, { count, innerMargin, overfull }: Pages): string[] {
  const isOutside = (points: number, [least, most]: readonly [number, number]): boolean =>
    points / kdp.INCH < least - 0.01 || points / kdp.INCH > most + 0.01;
  const mostPages = kdp.findPageLimit(trim, stock, isBlack);
  const leastInner = kdp.findLeastInnerMargin(count);
  return [
    count < kdp.MIN_PAGES &&
      `KDP needs at least ${kdp.MIN_PAGES} pages, and the book has ${count}. Add puzzles, or lower --per-page.`,
    count > mostPages &&
      `KDP binds at most ${mostPages} pages of this size, paper and ink, and the book has ${count}. Split it, or raise --per-page.`,
    (isOutside(trim.width, kdp.TRIM_WIDTHS) || isOutside(trim.height, kdp.TRIM_HEIGHTS)) &&
      `KDP prints pages ${kdp.TRIM_WIDTHS.join(" to ")} inches wide and ${kdp.TRIM_HEIGHTS.join(" to ")} high, and these are ${describeInches(trim.width)} by ${describeInches(trim.height)}. Change --paper.`,
    innerMargin < leastInner &&
      `KDP needs ${describeInches(leastInner)} inches at the spine for ${count} pages, and the book has ${describeInches(innerMargin)}. Leave out --gutter.`,
    overfull.size > 0 &&
      `KDP needs clear margins, and text runs into the bottom one on page ${Math.min(...overfull)}. Use a larger --paper.`,
    !isBlack && stock === "cream" && "KDP prints only black ink on cream paper. Use --ink black.",
    !isBlack &&
      stock === "white" &&
      count >= kdp.MIN_PAGES &&
      count < kdp.MIN_STANDARD_COLOR_PAGES &&
      `KDP's standard colour needs at least ${kdp.MIN_STANDARD_COLOR_PAGES} pages. Use --ink black, or --stock premium.`,
    isBlack && stock === "premium" && "KDP's premium paper is for colour. Use --stock white or cream.",
  ].filter((rule) => typeof rule === "string");
}
