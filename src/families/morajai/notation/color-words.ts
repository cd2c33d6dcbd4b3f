import { readChoice } from "../../../core/contract/options.ts";
import { InputError } from "../../../core/errors.ts";
import { rememberLatest } from "../../../core/reading/memo.ts";
import { nearMisses, suggestion } from "../../../core/spelling.ts";
import { counted, quoted } from "../../../core/words.ts";
import { CODES, COLOR_NAMES, encodeColor, readColor } from "../colors.ts";
import type { Color, MoraJaiPuzzle } from "../types.ts";
import { type Form, FRAGMENT, GOAL_LABEL, puzzleFromDigits } from "./form.ts";
import { findLayout, isUsualLayout } from "./layout.ts";
import { GOAL_ORDERS, type NotationSettings } from "./options.ts";

// The two forms that have a word for each colour: names and two-letter codes.

type GoalOrder = (typeof GOAL_ORDERS)[number];

interface Vocabulary {
  readonly name: string;
  readonly usualOrder: GoalOrder;
  splitWords(text: string): readonly string[];
  isColor(word: string): boolean;
  /** Whether a word that is no colour may be a slip for one. */
  isSlip(word: string): boolean;
  read(word: string): number;
  write(tiles: readonly Color[], goals: readonly Color[]): string;
}

const LABELS = /\b(goals?|corners?|tiles|targets?|row ?\d)\b/gi;
const MAX_BOX_WORDS = 13;

function splitAtMarks(text: string): string[] {
  return text
    .replace(LABELS, " ")
    .split(/[\s,;+/|:="'()[\].*_-]+/)
    .filter(Boolean);
}

/** Turns four goals in reading order into clockwise order, and back. */
function exchangeLastTwo<T>([first, second, third, fourth]: readonly T[]): T[] {
  return [first, second, fourth, third];
}

/** Converts goals between clockwise order and the order of the text, in either direction. */
function inOrder<T>(goals: readonly T[], usual: GoalOrder, settings: NotationSettings, notes: string[]): readonly T[] {
  const order = settings.goalOrder ? readChoice("the goal order", String(settings.goalOrder), GOAL_ORDERS) : usual;
  if (order === "clockwise" || goals.length !== 4) return goals;
  if (!settings.goalOrder && goals[2] !== goals[3]) {
    notes.push(
      "the four goals are in reading order: top left, top right, bottom left, bottom right. " +
        "For the other order, add ‹goalOrder› clockwise.",
    );
  }
  return exchangeLastTwo(goals);
}

const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);
const isBoxSize = (words: number): boolean => words === 10 || words === MAX_BOX_WORDS;

/** Cuts a run into boxes of the usual layouts, given the words in each line. A run that cannot be cut whole is one box. */
function cutIntoBoxes(lengths: readonly number[]): number[] {
  const boxes: number[] = [];
  let left = sum(lengths);
  if (left <= MAX_BOX_WORDS) return [lengths.length];
  for (let start = 0; left > 0; ) {
    const ends: number[][] = [];
    for (let end = start, words = 0; end < lengths.length && words < MAX_BOX_WORDS; end++) {
      words += lengths[end];
      const rows = isBoxSize(words) ? lengths.slice(start, end + 1) : [];
      if (rows.length > 0 && isUsualLayout(rows)) ends.push(rows);
    }
    const rows = left % MAX_BOX_WORDS === 0 ? ends.at(-1) : ends[0];
    if (!rows) return [lengths.length];
    boxes.push(rows.length);
    start += rows.length;
    left -= sum(rows);
  }
  return boxes;
}

function makeForm({ name, usualOrder, splitWords, isColor, isSlip, read, write }: Vocabulary): Form {
  const countWords = (texts: readonly string[]): number => sum(texts.map((text) => splitWords(text).length));
  /** The lengths of the rows. Within one line, slashes, a colon or a label part them, if that gives a usual layout. */
  const measureRows = (texts: readonly string[]): number[] => {
    const measure = (rows: readonly string[]): number[] => rows.map((row) => splitWords(row).length).filter(Boolean);
    const parted = measure(texts.flatMap((text) => text.replace(LABELS, ":").split(/[:/]/)));
    return isUsualLayout(parted) ? parted : measure(texts);
  };
  return {
    name,
    fits(text: string, insideBox: boolean): boolean {
      const words = splitWords(text);
      const colors = words.filter(isColor).length;
      if (colors * 2 > words.length) return true;
      // Looking for slips is slow, so it is done only where a box is likely.
      const isLikely = words.length <= MAX_BOX_WORDS && (colors * 4 >= words.length || insideBox);
      return isLikely && words.filter((word) => isColor(word) || isSlip(word)).length * 2 > words.length;
    },
    isWhole: (text) => isBoxSize(countWords([text])),
    awaits: (texts, next) => countWords([...texts, next]) <= MAX_BOX_WORDS && countWords(texts) !== 10,
    measureBoxes: (texts) => cutIntoBoxes(texts.map((text) => splitWords(text).length)),
    rateCertainty(texts: readonly string[]): number {
      const words = texts.flatMap(splitWords);
      if (words.length > 5) return 1;
      const isLabelled = words.length > 0 && GOAL_LABEL.test(texts[0]);
      return (words.length >= 3 || isLabelled) && words.every(isColor) ? FRAGMENT : 0;
    },
    parse(texts: readonly string[], settings: NotationSettings, notes: string[]): MoraJaiPuzzle {
      const digits = texts.flatMap(splitWords).map(read);
      if (!isBoxSize(digits.length)) {
        const mend = "Give 9 tiles and 1 goal or 4, and start a title that is a colour with #";
        throw new InputError(`the box has ${counted(digits.length, "colour")}. ${mend}.`);
      }
      const rows = measureRows(texts);
      // Four goals in two rows of two are in reading order, whatever the form.
      const order = /^2 2 | 2 2$/.test(rows.join(" ")) ? "reading" : usualOrder;
      const layout = findLayout(rows, GOAL_LABEL.test(texts[0]) && !/tiles/i.test(texts[0].slice(0, 16)));
      if (!layout)
        throw new InputError(
          "the rows do not show which colours are the goals. Put the goals on a line below the 9 tiles.",
        );
      const goals = layout.goals.map((place) => digits[place]);
      return puzzleFromDigits(
        digits.filter((_, place) => !layout.goals.includes(place)),
        layout.atCorners ? exchangeLastTwo(goals) : inOrder(goals, order, settings, notes),
      );
    },
    format: ({ tiles, goals }, settings, notes) => write(tiles, inOrder(goals, usualOrder, settings, notes)),
  };
}

export const names = makeForm({
  name: "names",
  usualOrder: "reading",
  splitWords: rememberLatest(splitAtMarks),
  isColor: (word) => COLOR_NAMES.includes(word.toLowerCase()),
  isSlip: (word) => word.length > 3 && word.length < 9 && nearMisses(word, COLOR_NAMES).length > 0,
  read: readColor,
  write: (tiles, goals) => [...tiles, ...(new Set(goals).size === 1 ? goals.slice(0, 1) : goals)].join(" "),
});

export const codes = makeForm({
  name: "codes",
  usualOrder: "clockwise",
  splitWords: rememberLatest((text) => splitAtMarks(text).join(" ").toUpperCase().match(/\S\S?/g) ?? []),
  isColor: (word) => CODES.includes(word),
  isSlip: () => false,
  read(word: string): number {
    if (CODES.includes(word)) return CODES.indexOf(word);
    throw new InputError(`${quoted(word)} is not a colour's code. ${suggestion("", CODES)}`);
  },
  write: (...lists) => lists.map((colors) => colors.map((color) => CODES[encodeColor(color)]).join("")).join("-"),
});
