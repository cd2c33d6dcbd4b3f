// The rules of Amazon's Kindle Direct Publishing for paperbacks. docs/reference/books.md gives their sources.

export const INCH = 72;
export const MILLIMETRE = INCH / 25.4;

export const BLEED = 0.125 * INCH;
export const MIN_TYPE = 7;
export const MIN_LINE = 0.75;
export const MIN_PAGES = 24;
export const MIN_STANDARD_COLOR_PAGES = 72;
export const MAX_PAGES = 828;
/** The limit at 8.5 by 11 inches. */
export const MAX_LETTER_PAGES = 590;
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

/** The least margin at the spine, in points. */
export function findLeastInnerMargin(pages: number): number {
  return (0.375 + 0.125 * [150, 300, 500, 700].filter((limit) => pages > limit).length) * INCH;
}

export function measureSpine(pages: number, stock: Stock): number {
  return pages * STOCKS[stock] * INCH;
}
