import { InputError } from "../../core/errors.ts";
import { suggestion } from "../../core/spelling.ts";
import { quoted } from "../../core/words.ts";
import type { Color } from "./types.ts";

/** A colour's place here is its digit. */
export const COLORS: readonly Color[] = [
  "gray",
  "red",
  "green",
  "black",
  "white",
  "pink",
  "violet",
  "yellow",
  "blue",
  "orange",
];
export const LETTERS = ".RGKWPVYBO";
export const CODES = ["GY", "RD", "GN", "BK", "WH", "PI", "PU", "YE", "BU", "OR"];

/** What a draft has for a tile or a goal that it leaves open. A lone open goal is one colour for all four corners. */
export const OPEN = "?" as Color;

export const GRAY = 0;
export const RED = 1;
export const GREEN = 2;
export const BLACK = 3;
export const WHITE = 4;
export const PINK = 5;
export const VIOLET = 6;
export const YELLOW = 7;
export const BLUE = 8;
export const ORANGE = 9;

const DIGITS_BY_NAME = new Map<string, number>([
  ...COLORS.map((color, digit): [string, number] => [color, digit]),
  ["grey", GRAY],
  ["purple", VIOLET],
]);

export const COLOR_NAMES: readonly string[] = [...DIGITS_BY_NAME.keys()];

export function encodeColor(color: Color): number {
  return COLORS.indexOf(color);
}

/** The digit of a colour's name as people type it. */
export function readColor(name: unknown): number {
  const typed = typeof name === "string" ? name.slice(0, 100).normalize("NFKC").trim().toLowerCase() : "";
  const digit = DIGITS_BY_NAME.get(typed);
  if (digit === undefined) throw new InputError(`${quoted(name)} is not a colour. ${suggestion(typed, COLORS)}`);
  return digit;
}
