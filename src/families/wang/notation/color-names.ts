import { listed, quoted } from "../../../core/words.ts";
import { listTiles, WILD } from "../geometry.ts";
import type { Mates, Side, Sides, WangPuzzle } from "../types.ts";
import { cannotHold } from "./form.ts";

// A list writes a colour as a number or a word, and its mate as the same with a minus in front.

export interface Numbering {
  readonly numbers: ReadonlyMap<string, number>;
  readonly mates: Mates;
}

const isInteger = (name: string): boolean => /^(0|[1-9]\d{0,14})$/.test(name);
const isTail = (name: string): boolean => /^-[^-]/.test(name);

/** Integers keep their numbers, and other colours take the free ones in the order in which they come. */
export function numberColors(typed: readonly string[], notes: string[]): Numbering {
  const names = new Set(typed.flatMap((name) => (isTail(name) ? [name.slice(1), name] : name)));
  const numbers = new Map<string, number>();
  let free = 0;
  for (const name of names) {
    while (names.has(`${free}`)) free++;
    numbers.set(name, isInteger(name) ? Number(name) : free++);
  }
  const tails = [...names].filter(isTail);
  const numberOf = (name: string): number => numbers.get(name) ?? 0;

  const capital = [...names].find((name) => name !== name.toLowerCase() && names.has(name.toLowerCase()));
  if (capital) notes.push(`${quoted(capital)} and ${quoted(capital.toLowerCase())} are read as different colours.`);
  const single = [...names].filter((name) => name !== "0" && !isTail(name) && !names.has(`-${name}`));
  if (tails.length > 0 && single.length > 0)
    notes.push(`a colour that never has a minus meets itself: ${listed(single.slice(0, 8).map(quoted))}.`);
  return { numbers, mates: tails.map((tail) => [numberOf(tail.slice(1)), numberOf(tail)]) };
}

/** Tiles as a list writes them, where the second colour of each pair of mates is the first with a minus. */
export function spellSides(format: string, puzzle: WangPuzzle, tiles: readonly Sides[], notes: string[]): string[][] {
  const shown = new Set<Side>(puzzle.pieces.flatMap((piece) => listTiles(piece)[0].sides));
  const spellings = new Map<Side, string>([[WILD, WILD]]);
  for (const pair of puzzle.mates ?? []) {
    // Only a minus on some tile tells that two colours are mates, and the frame must keep its number.
    const [head, tail] = pair[1] === puzzle.frame || !shown.has(pair[1]) ? [pair[1], pair[0]] : pair;
    if (tail === puzzle.frame || (shown.has(head) && !shown.has(tail)))
      throw cannotHold(format, ["a frame whose mate is on no tile"]);
    spellings.set(tail, `-${head}`);
  }
  if (spellings.size > 1) notes.push("the mate of a colour k is -k, so it may get another number when it is read.");
  return tiles.map((sides) => sides.map((side) => spellings.get(side) ?? String(side)));
}
