import { InputError } from "../../../core/errors.ts";
import { counted, quoted } from "../../../core/words.ts";
import { encodeColor, LETTERS } from "../colors.ts";
import type { Color, MoraJaiPuzzle } from "../types.ts";
import { type Form, puzzleFromDigits } from "./form.ts";

const EXAMPLE = "P../.YY/.YY:Y";

function removeSpacing(text: string): string {
  return text.replace(/[\s,;"'|]/g, "").toUpperCase();
}

function strays(marks: string): string[] {
  return marks.match(/[^-.RGKWPVYBO]/g) ?? [];
}

function readDigits(marks: string): number[] {
  const [stray] = strays(marks);
  if (stray) {
    throw new InputError(`${quoted(stray)} is not a colour's letter. Use . for gray, K for black, or R G W P V Y B O.`);
  }
  return [...marks].map((mark) => Math.max(0, LETTERS.indexOf(mark)));
}

/** The rows and the goals of a line, however few of either it has. */
function splitParts(text: string): { rows: string[]; goals: string | undefined } {
  const [tiles, ...goals] = removeSpacing(text)
    .replace(/^(GOALS?|CORNERS?):/, ":")
    .split(":");
  return { rows: tiles.split("/").filter(Boolean), goals: goals.length > 0 ? goals.join(":") : undefined };
}

function fits(text: string, insideBox: boolean): boolean {
  const { rows, goals } = splitParts(text);
  const marks = rows.join("") + (goals ?? "");
  if (rows.length > 1) return strays(marks).length * 3 <= marks.length;
  if (rows.length === 0) return goals !== undefined && goals.length > 0 && goals.length <= 4;
  // Anything else is one row or one run of letters, which must not be mistaken for a word such as "Room:".
  if (goals === "") return strays(marks).length === 0 && [3, 9].includes(marks.length);
  if (marks.length > 8) return strays(marks).length <= (goals ? 1 : 0) && /[^-.]/.test(marks) && marks.length <= 13;
  const likely = insideBox || /^[-.]|[-.]./.test(rows[0]);
  return likely
    ? Math.abs(rows[0].length - 3) <= 1 && strays(marks).length <= 1
    : rows[0].length === 3 && strays(marks).length === 0;
}

function parse(texts: readonly string[]): MoraJaiPuzzle {
  const parts = texts.map(splitParts);
  const colon = parts.findIndex(({ goals }) => goals !== undefined);
  const rows = parts.slice(0, colon + 1 || undefined).flatMap((part) => part.rows);
  if (colon < 0 && rows.length === 1 && [10, 13].includes(rows[0].length)) {
    throw new InputError(
      `${rows[0].length} letters run together could have the goals first or last, and tools disagree. ` +
        `Write the rows, a colon, then the goals, as in ${EXAMPLE}.`,
    );
  }
  if (colon < 0) throw new InputError(`the goals are missing. Put them after a colon, as in ${EXAMPLE}.`);
  const uneven = rows.length > 1 ? rows.findIndex((row) => row.length !== 3) : -1;
  if (uneven >= 0) {
    throw new InputError(
      `row ${uneven + 1}, ${quoted(rows[uneven])}, has ${counted(rows[uneven].length, "tile")}. It needs 3.`,
    );
  }
  return puzzleFromDigits(readDigits(rows.join("")), readDigits(parts[colon].goals ?? ""));
}

export function spellColors(colors: readonly Color[]): string {
  return colors.map((color) => LETTERS[encodeColor(color)]).join("");
}

function format({ tiles, goals }: MoraJaiPuzzle): string {
  const rows = [0, 3, 6].map((first) => spellColors(tiles.slice(first, first + 3)));
  return `${rows.join("/")}:${spellColors(new Set(goals).size === 1 ? goals.slice(0, 1) : goals)}`;
}

function certainty(texts: readonly string[]): number {
  const parts = texts.map(splitParts);
  const marks = parts.flatMap(({ rows }) => rows).join("");
  if (parts.some(({ goals }) => goals !== undefined)) return marks.length >= 6 ? 1 : 0;
  if (marks.length < 9 || marks.length > 13) return 0;
  // Gray, orange and blue alone could be another family's grid.
  return /[^-.OB]/.test(marks) ? 0.8 : 0.2;
}

export const letters: Form & { readonly example: string } = {
  name: "letters",
  example: EXAMPLE,
  fits,
  certainty,
  isWhole: (texts) => splitParts(texts[texts.length - 1]).goals !== undefined,
  awaits: (texts, next) => texts.length <= 3 && splitParts(next).rows.length === 0,
  parse,
  format,
};
