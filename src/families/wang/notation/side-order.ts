import type { Line } from "../../../core/reading/text.ts";

const NAME = "(n|north|top|up|e|east|right|s|south|bottom|down|w|west|left)";
const FOUR_NAMES = new RegExp(`\\b${Array(4).fill(NAME).join("[\\s,;|/\"']+")}\\b`, "i");
const SYNONYMS: Readonly<Record<string, string>> = { T: "N", U: "N", R: "E", B: "S", D: "S", L: "W" };

/** The order in which a heading or a comment names the four sides, such as "N E S W". */
export function orderIn({ text }: Line): string | undefined {
  const initials = FOUR_NAMES.exec(text)
    ?.slice(1)
    .map((name) => name[0].toUpperCase());
  const sides = initials?.map((initial) => SYNONYMS[initial] ?? initial);
  // Inside a list of tiles the same words would be colours.
  return new Set(sides).size === 4 && !/^[^#]*[[(]/.test(text) ? sides?.join(" ") : undefined;
}

export function statedOrder(lines: readonly Line[]): string | undefined {
  return lines.map(orderIn).find(Boolean);
}

/** North, east, south and west, from a tile's sides in some order. */
export function inCompassOrder<Side>(sides: readonly Side[], order: string): Side[] {
  return [..."NESW"].map((side) => sides[order.split(" ").indexOf(side)]);
}
