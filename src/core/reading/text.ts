/** The most text that one puzzle may take. */
export const MAX_TEXT = 2 ** 20;

export interface Line {
  /** From 1. */
  readonly number: number;
  readonly text: string;
}

const TERMINAL_COLORS = new RegExp(`${String.fromCharCode(27)}\\[[\\d;]*m`, "g");
/** Normalising sorts the marks on a letter in quadratic time. Unicode's stream-safe format allows 30. */
const PILED_MARKS = /([\p{M}\uff9e\uff9f]{30})[\p{M}\uff9e\uff9f]+/gu;
const MAY_NEED_CLEANING = /[^\t -_a-~]|^[ >]| $| {2}/;

/**
 * Undoes what terminals, keyboards, word processors and web pages do to a line. Tabs stay, even at the ends,
 * because they may mark a spreadsheet's empty cells.
 */
export function cleanLine(text: string): string {
  if (!MAY_NEED_CLEANING.test(text)) return text;
  return text
    .replace(TERMINAL_COLORS, "")
    .replace(PILED_MARKS, "$1")
    .normalize("NFKC")
    .replace(/\ufe0e|\ufe0f|\p{Cf}|[^\P{Cc}\t]/gu, "")
    .replace(/[‐-―−]/g, "-")
    .replace(/[‘’]/g, "'")
    .replace(/[“”„]/g, '"')
    .replace(/^ *>[> ]*/, "")
    .replace(/`/g, "")
    .replace(/ +/g, " ")
    .replace(/^ | $/g, "");
}

/** Whether a line opens or closes a Markdown code block. */
export function isFence(text: string): boolean {
  return /^\s*(```|~~~)[\w -]*$/.test(text);
}
