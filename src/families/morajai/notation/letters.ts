import { InputError } from "../../../core/errors.ts";
import { rememberLatest } from "../../../core/reading/memo.ts";
import type { Line } from "../../../core/reading/text.ts";
import { quoted } from "../../../core/words.ts";
import { COLORS, encodeColor, LETTERS } from "../colors.ts";
import type { Color, MoraJaiPuzzle } from "../types.ts";
import { type Form, FRAGMENT, puzzleFromDigits } from "./form.ts";
import { type Row, readLayout, splitRows } from "./layout.ts";
import type { NotationSettings } from "./options.ts";

export const EXAMPLE = "P../.YY/.YY:Y";

/** The hearts, squares and circles that stand for each letter. */
const EMOJI: Readonly<Record<string, string>> = {
  ".": "🩶",
  R: "❤♥🟥🔴",
  G: "💚🟩🟢",
  K: "🖤⬛⚫◼◾",
  W: "🤍⬜⚪◻◽",
  P: "🩷💗💖",
  V: "💜🟪🟣",
  Y: "💛🟨🟡",
  B: "💙🟦🔵",
  O: "🧡🟧🟠",
};
const LETTER_OF = new Map(Object.entries(EMOJI).flatMap(([letter, all]) => [...all].map((emoji) => [emoji, letter])));
const THREE_ROWS = /([-.RGKWPVYBO]{3}\/){2}[-.RGKWPVYBO]{3}/i;

function splitLetters(lines: readonly Line[]): Row[] {
  const split = (text: string): string[] =>
    [...text.replace(/[\s,;"'|*]/g, "")].map((mark) => LETTER_OF.get(mark) ?? mark);
  return splitRows(lines, split, true);
}

function readLetter(mark: string): number {
  const digit = mark === "-" ? 0 : LETTERS.indexOf(mark.toUpperCase());
  if (digit >= 0) return digit;
  throw new InputError(`${quoted(mark)} is not a colour's letter. Use . for gray, K for black, or R G W P V Y B O.`);
}

/** What some text has, however little of a box that is. */
const outline = rememberLatest((text) => {
  const rows = splitLetters([{ number: 1, text }]);
  const label = rows.findIndex(({ isGoals }) => isGoals);
  const tiles = label < 0 ? rows : label > 0 ? rows.slice(0, label) : rows.slice(1);
  const marks = rows
    .flatMap(({ colors }) => colors)
    .join("")
    .toUpperCase();
  const strays = marks.match(/[^-.RGKWPVYBO]/gu)?.length ?? 0;
  return {
    rows: tiles.length,
    firstRow: tiles[0]?.colors.length,
    hasGoals: label === 0 || (label > 0 && rows.length - label < 3),
    marks,
    strays,
  };
});

function fits(text: string): boolean {
  const { rows, firstRow = 0, hasGoals, marks, strays } = outline(text);
  if (rows > 1) return strays * 3 <= marks.length || THREE_ROWS.test(text);
  if (rows === 0) return hasGoals && marks.length <= 4;
  // Anything else is one row, or all the letters run together. A word such as "Room:" must not be taken for either.
  if (marks.length > 8) return strays <= Number(hasGoals) && /[^-.]/.test(marks) && marks.length <= 13;
  return /^[-.]|[-.]./.test(marks) ? Math.abs(firstRow - 3) <= 1 && strays <= 1 : firstRow === 3 && strays === 0;
}

function rateCertainty(lines: readonly Line[]): number {
  const { hasGoals, marks, strays } = outline(
    lines
      .map(({ text }) => text)
      .join("/")
      .replaceAll(":/", ":"),
  );
  if (marks.length >= 7 && (hasGoals || lines.some(({ text }) => /^\W*(goal|corner|target)/i.test(text)))) return 1;
  // Gray, orange and blue alone could be another family's grid.
  if (marks.length >= 9 && marks.length <= 13) return /[^-.OB]/.test(marks) ? 0.8 : 0.2;
  const isWord = lines.length === 1 && /^\p{L}+\W*$/u.test(lines[0].text);
  return strays === 0 && /[RGKWPVY]/.test(marks) && !isWord ? FRAGMENT : 0;
}

function parse(lines: readonly Line[], _: NotationSettings, notes: string[]): MoraJaiPuzzle {
  const rows = splitLetters(lines);
  const typed = rows.flatMap(({ colors }) => colors);
  if (!rows.some(({ isGoals }) => isGoals)) {
    const isRunTogether = rows.length === 1 && [10, 13].includes(typed.length);
    const cause = isRunTogether
      ? `${typed.length} letters run together could have the goals first or last, and tools disagree`
      : "the goals are missing";
    const stray = rows.find(({ colors }) => colors.some((mark) => !/[-.RGKWPVYBO]/i.test(mark)));
    if (!stray) throw new InputError(`${cause}. Write the rows, a colon, then the goals, as in ${EXAMPLE}.`);
  }
  const { tiles, goals } = readLayout(rows, readLetter, notes);
  // Some people write g for gray and G for green, or b for black and B for blue.
  for (const small of new Set(typed.filter((mark) => /[a-z]/.test(mark) && typed.includes(mark.toUpperCase())))) {
    const both = `${small} and ${small.toUpperCase()} are both read as ${COLORS[readLetter(small)]}`;
    notes.push(`${both}. Gray is ., black is K and purple is V.`);
  }
  return puzzleFromDigits(tiles, goals);
}

export function spellColors(colors: readonly Color[]): string {
  return colors.map((color) => LETTERS[encodeColor(color)]).join("");
}

function format({ tiles, goals }: MoraJaiPuzzle): string {
  const rows = [0, 3, 6].map((first) => spellColors(tiles.slice(first, first + 3)));
  return `${rows.join("/")}:${spellColors(new Set(goals).size === 1 ? goals.slice(0, 1) : goals)}`;
}

export const letters: Form = {
  name: "letters",
  fits,
  countColors: (text) => outline(text).marks.length,
  rateCertainty,
  parse,
  format,
};
