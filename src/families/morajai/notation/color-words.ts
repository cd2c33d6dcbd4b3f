import { readChoice } from "../../../core/contract/options.ts";
import { InputError } from "../../../core/errors.ts";
import { rememberLatest } from "../../../core/reading/memo.ts";
import { nearMisses, suggestion } from "../../../core/spelling.ts";
import { quoted } from "../../../core/words.ts";
import { CODES, COLOR_NAMES, encodeColor, readColor } from "../colors.ts";
import type { Color } from "../types.ts";
import { type Form, FRAGMENT, puzzleFromDigits } from "./form.ts";
import { MAX_COLORS, readLayout, splitRows } from "./layout.ts";
import { GOAL_ORDERS, type NotationSettings } from "./options.ts";

// The two forms that have a word for each colour: names and two-letter codes.

type GoalOrder = (typeof GOAL_ORDERS)[number];

interface Vocabulary {
  readonly name: string;
  readonly usualOrder: GoalOrder;
  split(text: string): string[];
  isColor(word: string): boolean;
  /** Whether a word that is no colour may be a misspelt one. */
  isMisspelt?(word: string): boolean;
  read(word: string): number;
  write(tiles: readonly Color[], goals: readonly Color[]): string;
}

const splitAtMarks = (text: string): string[] => text.match(/[^\s,;+|="'()[\].*_-]+/g) ?? [];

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

function makeForm({ name, usualOrder, split, isColor, isMisspelt, read, write }: Vocabulary): Form {
  const listWords = rememberLatest((text) => splitRows([{ number: 1, text }], split).flatMap(({ colors }) => colors));
  return {
    name,
    fits(text) {
      const words = listWords(text).filter((word) => /[\p{L}\d]/u.test(word));
      const colors = words.filter(isColor).length;
      if (colors * 2 > words.length || (colors >= 9 && isMisspelt)) return true;
      // Looking for misspellings is slow, so it is done only where a box is likely.
      const isLikely = words.length <= MAX_COLORS && colors * 4 >= words.length;
      return isLikely && words.filter((word) => isColor(word) || isMisspelt?.(word)).length * 2 > words.length;
    },
    countColors: (text) => listWords(text).length,
    rateCertainty(lines) {
      const words = lines.flatMap(({ text }) => listWords(text));
      if (words.length > 5) return 1;
      const isLabelled = splitRows(lines, split)[0]?.isGoals;
      return (words.length >= 3 || isLabelled) && words.every(isColor) ? FRAGMENT : 0;
    },
    parse(lines, settings, notes) {
      // A dash between two runs of colours parts the tiles from the goals.
      const parted = lines.map(({ number, text }) => ({ number, text: text.replace(/^([^-]+)-([^-]+)$/, "$1:$2") }));
      const { tiles, goals, place } = readLayout(splitRows(parted, split), read, notes);
      const order = place === "square" ? "reading" : usualOrder;
      return puzzleFromDigits(
        tiles,
        place === "corners" ? exchangeLastTwo(goals) : inOrder(goals, order, settings, notes),
      );
    },
    format: ({ tiles, goals }, settings, notes) => write(tiles, inOrder(goals, usualOrder, settings, notes)),
  };
}

export const names = makeForm({
  name: "names",
  usualOrder: "reading",
  split: splitAtMarks,
  isColor: (word) => COLOR_NAMES.includes(word.toLowerCase()),
  isMisspelt: (word) => word.length > 3 && word.length < 9 && nearMisses(word, COLOR_NAMES).length > 0,
  read: readColor,
  write: (tiles, goals) => [...tiles, ...(new Set(goals).size === 1 ? goals.slice(0, 1) : goals)].join(" "),
});

export const codes = makeForm({
  name: "codes",
  usualOrder: "clockwise",
  split: (text) => splitAtMarks(text).join(" ").toUpperCase().match(/\S\S?/g) ?? [],
  isColor: (word) => CODES.includes(word),
  read(word: string): number {
    if (CODES.includes(word)) return CODES.indexOf(word);
    throw new InputError(`${quoted(word)} is not a colour's code. ${suggestion("", CODES)}`);
  },
  write: (...lists) => lists.map((colors) => colors.map((color) => CODES[encodeColor(color)]).join("")).join("-"),
});
