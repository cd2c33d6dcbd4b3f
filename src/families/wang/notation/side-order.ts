import { InputError } from "../../../core/errors.ts";
import type { Line } from "../../../core/reading/text.ts";
import { quoted } from "../../../core/words.ts";

// An order of sides is written as four of the letters n, e, s and w, such as "wnes".

const SIDE = /^([neswtrblud]|north|top|up(per)?|east|right|south|bottom|down|lower|west|left)$/;
const SYNONYMS: Readonly<Record<string, string>> = { t: "n", u: "n", r: "e", b: "s", d: "s", l: "w" };
/** Words that may stand among the names of the sides, as in "north_edge" or "top, right, bottom and then left". */
const FILLER = /^(and|then|the|edges?|sides?|colou?rs?|c|id)$/;
/** "Left and right, or top and bottom, must match" gives no order. */
const MEETING_SIDES = /\b(left|east|west|top|north)( and | to |\/)(right|west|east|bottom|south)\b.*\b(match|meet)/i;
const MAX_HEADING_LENGTH = 200;

function readSide(name: string): string {
  return name === "lower" ? "s" : (SYNONYMS[name[0]] ?? name[0]);
}

function isOrder(sides: string): boolean {
  return [...sides].sort().join("") === "ensw";
}

/** Whether a word is the initials of sides. "News" is so only where the text speaks of sides, or is that word in capitals. */
function areInitials(word: string, text: string): boolean {
  const isPlainWord = /news|sewn|wens/.test(word) && !/order|side|edge/i.test(text) && !/^\W*[A-Z]{4}\W*$/.test(text);
  return /^([nesw]{4}|[trbl]{4}|[urdl]{4})$/.test(word) && !isPlainWord;
}

/** The order that a heading gives: "W-N-E-S", "top, right, bottom and left", "WNES" or "clockwise from the west". */
export function findOrder({ text: whole }: Line): string | undefined {
  const text = whole.slice(0, MAX_HEADING_LENGTH);
  if (!/[a-z]/i.test(text) || MEETING_SIDES.test(text)) return undefined;
  const words = (text.match(/\p{Lu}?\p{Ll}+|\p{Lu}+/gu) ?? []).map((word) => word.toLowerCase());
  // Each word's side, or a dash. "North (N)" names one side.
  const sides = words
    .filter((word) => !FILLER.test(word))
    .map((word) =>
      areInitials(word, text) ? `-${[...word].map(readSide).join("")}-` : SIDE.test(word) ? readSide(word) : "-",
    )
    .join("")
    .replace(/(.)\1+/g, "$1");
  const order = Array.from(sides, (_, k) => sides.slice(k, k + 4)).find(isOrder);
  const [turn, back] = /(counter|anti)?[- ]?clockwise/i.exec(text) ?? [];
  const [start, another] = words.filter((word) => word.length > 1 && SIDE.test(word));
  if (order || !turn || !start || another) return order;
  const ring = back ? "nwsenwse" : "neswnesw";
  return ring.slice(ring.indexOf(readSide(start))).slice(0, 4);
}

/** The one order that some headings give, if any does. */
export function findHeadingOrder(headings: readonly Line[]): string | undefined {
  const stating = headings.filter(findOrder);
  const order = stating[0] && findOrder(stating[0]);
  const other = stating.find((line) => findOrder(line) !== order);
  if (!other) return order;
  const [later, earlier] = [findOrder(other), order].map((letters = "") => [...letters.toUpperCase()].join(" "));
  throw new InputError(`the heading says ${later}, and an earlier one ${earlier}. Keep one.`, other.number);
}

/** The value of `--sides`: `wnes`, `ltrb`, or four names such as `left,top,right,bottom`. */
export function readOrder(typed: string): string {
  const names = typed.toLowerCase().match(/[a-z]+/g) ?? [];
  const order = (names.length === 1 ? [...names[0]] : names).map(readSide).join("");
  if (isOrder(order)) return order;
  throw new InputError(`‹sides› must name n, e, s and w once each, such as wnes, not ${quoted(typed)}.`);
}

/** North, east, south and west, from a tile's sides in some order. */
export function inCompassOrder<Side>(sides: readonly Side[], order: string): Side[] {
  return [..."nesw"].map((side) => sides[order.indexOf(side)]);
}
