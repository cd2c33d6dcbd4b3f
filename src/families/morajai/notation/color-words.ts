import { readChoice, type Settings } from "../../../core/contract/options.ts";
import { InputError } from "../../../core/errors.ts";
import { nearMisses, suggestion } from "../../../core/spelling.ts";
import { counted, quoted } from "../../../core/words.ts";
import { CODES, COLOR_NAMES, encodeColor, readColor } from "../colors.ts";
import type { Color, MoraJaiPuzzle } from "../types.ts";
import { type Form, puzzleFromDigits } from "./form.ts";

// The two forms that list nine tiles and then the goals, a word for each colour: names and two-letter codes.

export const GOAL_ORDERS = ["clockwise", "reading"] as const;
type GoalOrder = (typeof GOAL_ORDERS)[number];

interface Vocabulary {
  readonly name: string;
  readonly usualOrder: GoalOrder;
  wordsOf(text: string): string[];
  fits(words: readonly string[]): boolean;
  read(word: string): number;
  write(tiles: readonly Color[], goals: readonly Color[]): string;
}

const LABELS = /\b(goals?|corners?|tiles|targets?|row ?\d)\b/gi;

function split(text: string): string[] {
  return text
    .replace(LABELS, " ")
    .split(/[\s,;+/|:="'()[\].*_-]+/)
    .filter(Boolean);
}

/** Reading order and clockwise order differ by the exchange of the bottom corners, either way. */
function inOrder<T>(goals: readonly T[], usual: GoalOrder, settings: Settings, notes: string[]): readonly T[] {
  const order = settings.goalOrder ? readChoice("the goal order", String(settings.goalOrder), GOAL_ORDERS) : usual;
  if (order === "clockwise" || goals.length !== 4) return goals;
  if (!settings.goalOrder && goals[2] !== goals[3]) {
    notes.push(
      "the four goals are in reading order: top left, top right, bottom left, bottom right. " +
        "For the other order, add --goal-order clockwise.",
    );
  }
  return [goals[0], goals[1], goals[3], goals[2]];
}

function makeForm({ name, usualOrder, wordsOf, fits, read, write }: Vocabulary): Form {
  const size = (texts: readonly string[]): number => texts.flatMap(wordsOf).length;
  return {
    name,
    fits: (text) => fits(wordsOf(text)),
    certainty: (texts) => (size(texts) > 5 ? 1 : 0),
    isWhole: (texts) =>
      size(texts) >= 13 || (size(texts) === 10 && (texts.length === 1 || size(texts.slice(-1)) === 1)),
    awaits: (texts, next) => size([...texts, next]) <= 13 && size(texts) !== 10,
    parse(texts: readonly string[], settings: Settings, notes: string[]): MoraJaiPuzzle {
      const digits = texts.flatMap(wordsOf).map(read);
      if (digits.length !== 10 && digits.length !== 13) {
        throw new InputError(`the box has ${counted(digits.length, "colour")}. Give 9 tiles, then 1 goal or 4.`);
      }
      if (/^\W*(goal|corner|target)/i.test(texts[0]))
        throw new InputError("the goals come first. Put them after the 9 tiles.");
      return puzzleFromDigits(digits.slice(0, 9), inOrder(digits.slice(9), usualOrder, settings, notes));
    },
    format: ({ tiles, goals }, settings, notes) => write(tiles, inOrder(goals, usualOrder, settings, notes)),
  };
}

function isMostly(words: readonly string[], fits: (word: string) => boolean): boolean {
  return words.length <= 40 && words.filter(fits).length * 2 > words.length;
}

export const names = makeForm({
  name: "names",
  usualOrder: "reading",
  wordsOf: split,
  fits: (words) =>
    isMostly(
      words,
      (word) =>
        COLOR_NAMES.includes(word.toLowerCase()) || (word.length > 3 && nearMisses(word, COLOR_NAMES).length > 0),
    ),
  read: readColor,
  write: (tiles, goals) => [...tiles, ...(new Set(goals).size === 1 ? goals.slice(0, 1) : goals)].join(" "),
});

export const codes = makeForm({
  name: "codes",
  usualOrder: "clockwise",
  wordsOf: (text) => split(text.toUpperCase()).flatMap((run) => run.match(/..?/g) ?? []),
  fits: (words) => isMostly(words, (word) => CODES.includes(word)),
  read(word: string): number {
    if (CODES.includes(word)) return CODES.indexOf(word);
    throw new InputError(`${quoted(word)} is not a colour's code. ${suggestion("", CODES)}`);
  },
  write: (...lists) => lists.map((colors) => colors.map((color) => CODES[encodeColor(color)]).join("")).join("-"),
});
