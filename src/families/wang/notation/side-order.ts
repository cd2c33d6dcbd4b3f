import { InputError } from "../../../core/errors.ts";
import type { Line } from "../../../core/reading/text.ts";
import { quoted } from "../../../core/words.ts";

// An order of sides is written as four of the letters n, e, s and w, such as "wnes".

const NAME = "(n|north|top|up|e|east|right|s|south|bottom|down|w|west|left)";
const FOUR_NAMES = new RegExp(`\\b${Array(4).fill(NAME).join("[\\s,;|/\"']+")}\\b`, "i");
const SYNONYMS: Readonly<Record<string, string>> = { t: "n", u: "n", r: "e", b: "s", d: "s", l: "w" };
const MAX_HEADING_LENGTH = 200;

function joinInitials(names: readonly string[]): string | undefined {
  const order = names.map((name) => name[0].toLowerCase()).map((initial) => SYNONYMS[initial] ?? initial);
  return [...order].sort().join("") === "ensw" ? order.join("") : undefined;
}

/** The order in which a heading or a comment names the four sides. */
export function findOrder({ text }: Line): string | undefined {
  const start = text.slice(0, MAX_HEADING_LENGTH);
  const names = FOUR_NAMES.exec(start);
  // Inside a Python list the same words would be colours.
  return names && !/^[^#]*[[(]/.test(start) ? joinInitials(names.slice(1)) : undefined;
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
  const names = typed.match(/[a-z]+/gi) ?? [];
  const order = joinInitials(names.length === 1 ? [...names[0]] : names);
  if (order) return order;
  throw new InputError(`‹sides› must name n, e, s and w once each, such as wnes, not ${quoted(typed)}.`);
}

/** North, east, south and west, from a tile's sides in some order. */
export function inCompassOrder<Side>(sides: readonly Side[], order: string): Side[] {
  return [..."nesw"].map((side) => sides[order.indexOf(side)]);
}
