import { InputError } from "../../../core/errors.ts";
import { rememberLatest } from "../../../core/reading/memo.ts";
import { counted, quoted } from "../../../core/words.ts";
import { COLORS, encodeColor, LETTERS } from "../colors.ts";
import type { Color, MoraJaiPuzzle } from "../types.ts";
import { type Form, FRAGMENT, puzzleFromDigits } from "./form.ts";
import type { NotationSettings } from "./options.ts";

const EXAMPLE = "P../.YY/.YY:Y";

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
const LABEL = /^(goals?|corners?|targets?):/i;

/** A line's marks as they were typed, without spacing and with a label cut down to its colon. */
function removeSpacing(text: string): string {
  return text.replace(/[\s,;"'|]/g, "").replace(LABEL, ":");
}

function findStrays(marks: string): string[] {
  return marks.match(/[^-.RGKWPVYBO]/gu) ?? [];
}

function readDigits(marks: string): number[] {
  const [stray] = findStrays(marks);
  if (stray) {
    throw new InputError(`${quoted(stray)} is not a colour's letter. Use . for gray, K for black, or R G W P V Y B O.`);
  }
  return [...marks].map((mark) => Math.max(0, LETTERS.indexOf(mark)));
}

/** The rows and the goals of a line, however few of either it has. */
const splitParts = rememberLatest((text): { readonly rows: readonly string[]; readonly goals: string | undefined } => {
  const [tiles, ...goals] = removeSpacing(text)
    .replace(/\P{ASCII}/gu, (mark) => LETTER_OF.get(mark) ?? mark)
    .toUpperCase()
    .split(":");
  return { rows: tiles.split("/").filter(Boolean), goals: goals.length > 0 ? goals.join(":") : undefined };
});

function fits(text: string, insideBox: boolean): boolean {
  const { rows, goals } = splitParts(text);
  const marks = rows.join("") + (goals ?? "");
  if (rows.length > 1) return findStrays(marks).length * 3 <= marks.length;
  if (rows.length === 0) return goals !== undefined && goals.length > 0 && goals.length <= 4;
  // Anything else is one row, or all the letters run together. A word such as "Room:" must not be taken for either.
  if (goals === "") return findStrays(marks).length === 0 && [3, 9].includes(marks.length);
  if (marks.length > 8) return findStrays(marks).length <= (goals ? 1 : 0) && /[^-.]/.test(marks) && marks.length <= 13;
  const likely = insideBox || /^[-.]|[-.]./.test(rows[0]);
  return likely
    ? Math.abs(rows[0].length - 3) <= 1 && findStrays(marks).length <= 1
    : rows[0].length === 3 && findStrays(marks).length === 0;
}

/** Some people write g for gray and G for green, or b for black and B for blue. */
function noteMixedCase(texts: readonly string[], notes: string[]): void {
  const typed = texts.map(removeSpacing).join("");
  if (typed === typed.toUpperCase()) return;
  for (const letter of LETTERS.slice(1)) {
    const small = letter.toLowerCase();
    if (typed.includes(letter) && typed.includes(small))
      notes.push(
        `${small} and ${letter} are both read as ${COLORS[LETTERS.indexOf(letter)]}. Gray is ., black is K and purple is V.`,
      );
  }
}

function parse(texts: readonly string[], _: NotationSettings, notes: string[]): MoraJaiPuzzle {
  const parts = texts.map(splitParts);
  const colon = parts.findIndex(({ goals }) => goals !== undefined);
  const rows = parts.flatMap((part) => part.rows);
  if (parts.some(({ goals }, k) => goals !== undefined && k > colon))
    throw new InputError("the box has goals both above and below its tiles. Keep one line of them.");
  if (colon < 0 && rows.length === 1 && [10, 13].includes(rows[0].length)) {
    throw new InputError(
      `${rows[0].length} letters run together could have the goals first or last, and tools disagree. ` +
        `Write the rows, a colon, then the goals, as in ${EXAMPLE}.`,
    );
  }
  if (colon < 0) throw new InputError(`the goals are missing. Put them after a colon, as in ${EXAMPLE}.`);
  // Reading the rows first names a stray mark, which an emoji's length would hide.
  const tiles = readDigits(rows.join(""));
  const uneven = rows.length > 1 ? rows.findIndex((row) => row.length !== 3) : -1;
  if (uneven >= 0) {
    throw new InputError(
      `row ${uneven + 1}, ${quoted(rows[uneven])}, has ${counted(rows[uneven].length, "tile")}. It needs 3.`,
    );
  }
  noteMixedCase(texts, notes);
  return puzzleFromDigits(tiles, readDigits(parts[colon].goals ?? ""));
}

export function spellColors(colors: readonly Color[]): string {
  return colors.map((color) => LETTERS[encodeColor(color)]).join("");
}

function format({ tiles, goals }: MoraJaiPuzzle): string {
  const rows = [0, 3, 6].map((first) => spellColors(tiles.slice(first, first + 3)));
  return `${rows.join("/")}:${spellColors(new Set(goals).size === 1 ? goals.slice(0, 1) : goals)}`;
}

function rateCertainty(texts: readonly string[]): number {
  const parts = texts.map(splitParts);
  const marks = parts.flatMap(({ rows }) => rows).join("");
  const goals = parts.find((part) => part.goals !== undefined)?.goals;
  if (goals !== undefined && marks.length >= 6) return 1;
  // Gray, orange and blue alone could be another family's grid.
  if (goals === undefined && marks.length >= 9 && marks.length <= 13) return /[^-.OB]/.test(marks) ? 0.8 : 0.2;
  const isClean = findStrays(marks + (goals ?? "")).length === 0 && /[RGKWPVY]/.test(marks + (goals ?? ""));
  const isWord = !goals && texts.every((text) => /^\p{L}+\W*$/u.test(text)) && texts.length < 2;
  return isClean && !isWord ? FRAGMENT : 0;
}

/** A box ends at its goals. Where the first line of a run is goals alone, each box starts at its goals instead. */
function measureBoxes(texts: readonly string[]): number[] {
  const parts = texts.map(splitParts);
  const goalsFirst = parts[0].rows.length === 0;
  const boxes = [0];
  parts.forEach(({ rows, goals }, k) => {
    boxes[boxes.length - 1]++;
    const next = parts[k + 1];
    const ends = goalsFirst ? rows.length > 0 && next?.rows.length === 0 && k + 2 < parts.length : goals !== undefined;
    if (ends && next) boxes.push(0);
  });
  return boxes;
}

function isWhole(text: string): boolean {
  const { rows, goals } = splitParts(text);
  return goals !== undefined && rows.join("").length > 4;
}

function awaits(texts: readonly string[], next: string): boolean {
  const parts = texts.map(splitParts);
  const hasGoals = parts.some(({ goals }) => goals !== undefined);
  if (splitParts(next).rows.length === 0) return !hasGoals && texts.length <= 3;
  return parts[0].rows.length === 0 && parts.flatMap(({ rows }) => rows).join("").length < 9;
}

export const letters: Form & { readonly example: string } = {
  name: "letters",
  example: EXAMPLE,
  fits,
  isWhole,
  awaits,
  measureBoxes,
  rateCertainty,
  parse,
  format,
};
