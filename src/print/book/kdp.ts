import type { Size } from "../../core/contract/options.ts";

// The rules of Amazon's Kindle Direct Publishing for paperbacks. docs/reference/kdp.md gives their sources.

export const INCH = 72;
export const MILLIMETRE = INCH / 25.4;

export const BLEED = 0.125 * INCH;
export const MIN_TYPE = 7;
export const MIN_LINE = 0.75;
/** The least resolution of a picture, in dots an inch. */
export const MIN_DPI = 300;
export const MIN_PAGES = 24;
export const MIN_STANDARD_COLOR_PAGES = 72;
/** In inches. */
export const TRIM_WIDTHS = [4, 8.5] as const;
export const TRIM_HEIGHTS = [6, 11.69] as const;

export const MIN_SPINE_TEXT_PAGES = 80;
/** Between the spine's text and each fold. */
export const SPINE_CLEARANCE = 0.0625 * INCH;
/** The barcode lies at the bottom right of the back cover. */
export const BARCODE = { width: 2 * INCH, height: 1.2 * INCH, inset: 0.25 * INCH } as const;

/** The inches that a page adds to the spine. "premium" is the paper of premium colour. */
const STOCKS = { white: 0.002252, cream: 0.0025, premium: 0.002347 } as const;
export type Stock = keyof typeof STOCKS;

const MAX_STANDARD_COLOR_PAGES = 600;
/** The most pages on each stock. A trim has the limits of the first row whose width and height, in inches, it reaches. */
const PAGE_LIMITS = [
  { width: 8.5, height: 0, white: 590, cream: 550, premium: 590 },
  { width: 8.25, height: 11.69, white: 780, cream: 730, premium: 590 },
  { width: 8.25, height: 0, white: 800, cream: 750, premium: 800 },
];
const USUAL_PAGE_LIMITS = { white: 828, cream: 776, premium: 828 };

/** The most pages that KDP binds. The trim is in points. */
export function findPageLimit(trim: Size, stock: Stock, isBlack: boolean): number {
  const reaches = (points: number, inches: number): boolean => points / INCH > inches - 0.01;
  const row = PAGE_LIMITS.find(({ width, height }) => reaches(trim.width, width) && reaches(trim.height, height));
  return stock === "white" && !isBlack ? MAX_STANDARD_COLOR_PAGES : (row ?? USUAL_PAGE_LIMITS)[stock];
}

/** The least margin at the spine, in points. */
export function findLeastInnerMargin(pages: number): number {
  return (0.375 + 0.125 * [150, 300, 500, 700].filter((limit) => pages > limit).length) * INCH;
}

export function measureSpine(pages: number, stock: Stock): number {
  return pages * STOCKS[stock] * INCH;
}
