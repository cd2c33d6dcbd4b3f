import type { Size } from "../../../core/contract/options.ts";
import { optionError } from "../../../core/errors.ts";
import { quoted } from "../../../core/words.ts";
import { MAX_SIDE } from "../rules.ts";
import type { Rows } from "../types.ts";
import { centreRows, type Drawing, measureDrawing, scaleDrawing } from "./drawing.ts";

/** Digits are square, since strokes that meet only at corners are lost among the blocks of a crowded board. */
const GLYPHS: Readonly<Record<string, Drawing>> = {
  0: "****/*..*/*..*/*..*/*..*/*..*/****",
  1: ".*./**./.*./.*./.*./.*./***",
  2: "****/...*/...*/****/*.../*.../****",
  3: "****/...*/...*/.***/...*/...*/****",
  4: "*..*/*..*/*..*/****/...*/...*/...*",
  5: "****/*.../*.../****/...*/...*/****",
  6: "****/*.../*.../****/*..*/*..*/****",
  7: "****/...*/...*/...*/...*/...*/...*",
  8: "****/*..*/*..*/****/*..*/*..*/****",
  9: "****/*..*/*..*/****/...*/...*/****",
  A: ".**./*..*/*..*/****/*..*/*..*/*..*",
  B: "***./*..*/*..*/***./*..*/*..*/***.",
  C: ".***/*.../*.../*.../*.../*.../.***",
  D: "***./*..*/*..*/*..*/*..*/*..*/***.",
  E: "****/*.../*.../***./*.../*.../****",
  F: "****/*.../*.../***./*.../*.../*...",
  G: ".***./*..../*..../*..**/*...*/*...*/.***.",
  H: "*..*/*..*/*..*/****/*..*/*..*/*..*",
  I: "***/.*./.*./.*./.*./.*./***",
  J: "...*/...*/...*/...*/...*/*..*/.**.",
  K: "*...*/*..*./*.*../**.../*.*../*..*./*...*",
  L: "*.../*.../*.../*.../*.../*.../****",
  M: "*...*/**.**/*.*.*/*.*.*/*...*/*...*/*...*",
  N: "*...*/*...*/**..*/*.*.*/*..**/*...*/*...*",
  O: ".***./*...*/*...*/*...*/*...*/*...*/.***.",
  P: "***./*..*/*..*/***./*.../*.../*...",
  Q: ".***./*...*/*...*/*...*/*.*.*/*..*./.**.*",
  R: "***./*..*/*..*/***./*.*./*..*/*..*",
  S: ".***/*.../*.../.**./...*/...*/***.",
  T: "*****/..*../..*../..*../..*../..*../..*..",
  U: "*..*/*..*/*..*/*..*/*..*/*..*/.**.",
  V: "*...*/*...*/*...*/*...*/.*.*./.*.*./..*..",
  W: "*...*/*...*/*...*/*.*.*/*.*.*/**.**/*...*",
  X: "*...*/*...*/.*.*./..*../.*.*./*...*/*...*",
  Y: "*...*/*...*/.*.*./..*../..*../..*../..*..",
  Z: "*****/....*/...*./..*../.*.../*..../*****",
  " ": "././././././.",
};

const GLYPH_HEIGHT = 7;
const MIN_HEIGHT = 5;
/** A glyph may be this much wider than it was drawn, for its height. */
const MAX_STRETCH = 1.3;
/** The board for one glyph. A narrower one leaves too little to deduce for 3 stars. */
const MIN_BOARD_WIDTH = 9;

/** A glyph of 4 columns still reads with 3. One with a middle column keeps an odd width. */
function scaleWidth(glyph: Drawing, scale: number): number {
  const { width } = measureDrawing(glyph);
  return width % 2 === 0
    ? Math.max(3, Math.floor(width * scale))
    : Math.max(width, (Math.floor(width * scale) - 1) | 1);
}

/** A draft whose clues spell a text in one line, as large as fits. Without a size, it has a margin of one cell. */
export function drawText(typed: string, size?: Size): Rows {
  const text = typed.trim().toUpperCase().replace(/\s+/g, " ");
  const stray = [...text].find((character) => !GLYPHS[character]);
  if (stray || !text)
    throw optionError("spell", `takes digits and the capitals A to Z, not ${quoted(stray ?? typed)}.`);
  const glyphs = [...text].map((character) => GLYPHS[character]);
  const measure = (scale: number): number => glyphs.reduce((sum, glyph) => sum + scaleWidth(glyph, scale) + 1, -1);
  if (measure(0) > MAX_SIDE) throw optionError("spell", `${quoted(text)} is too long for a board ${MAX_SIDE} wide.`);
  const board = size ?? {
    width: Math.min(MAX_SIDE, Math.max(MIN_BOARD_WIDTH, measure(1) + 2)),
    height: GLYPH_HEIGHT + 2,
  };
  if (board.width < measure(0) || board.height < MIN_HEIGHT)
    throw optionError("spell", `${quoted(text)} needs a ‹size› of at least ${measure(0)}x${MIN_HEIGHT}.`);
  // An odd height keeps the middle bar of a glyph on one row.
  const tallest = (Math.max(Math.min(GLYPH_HEIGHT, board.height), board.height - 2) - 1) | 1;
  let scale = (MAX_STRETCH * tallest) / GLYPH_HEIGHT;
  while (measure(scale) > board.width - (scale > 1.2 ? 2 : 0)) scale -= 0.05;
  const height = (Math.min(tallest, Math.max(GLYPH_HEIGHT, Math.round(MAX_STRETCH * GLYPH_HEIGHT * scale))) - 1) | 1;
  const drawn = glyphs.map((glyph) => scaleDrawing(glyph, { width: scaleWidth(glyph, scale), height }));
  return centreRows(
    drawn[0].map((_, y) => drawn.map((rows) => rows[y]).join(".")),
    board,
  );
}
