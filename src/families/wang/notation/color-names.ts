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

/** The endings that tell the two halves of a picture apart, as in 1a and 1b, or owl_head and owl_tail. */
const HALVES = [
  "a b",
  "h t",
  "t b",
  "l r",
  "+ -",
  "head tail",
  "heads tails",
  "top bottom",
  "left right",
  "front back",
];

/** For each half of a picture among some colours, the other half. There are none unless nearly all colours are halves. */
function findHalves(names: readonly string[], notes: string[]): Map<string, string> {
  for (const [head, tail] of HALVES.map((pair) => pair.split(" "))) {
    const pattern = new RegExp(`^(\\d+[-_]?|.+[-_]|.{3,}|\\w+(?=[+-]$))(${head.replace("+", "\\+")}|${tail})$`, "i");
    const halves = new Map<string, string>();
    for (const [name, picture, half] of names.map((name) => pattern.exec(name)).filter((parts) => parts !== null)) {
      const other = picture + (half.toLowerCase() === head ? tail : head);
      halves.set(name, half === half.toLowerCase() ? other : picture + other.slice(picture.length).toUpperCase());
    }
    const [one, other] = [...halves].find(([, mate]) => halves.has(mate)) ?? [];
    if (!one) continue;
    // One colour may be the frame's, but 1c is none.
    const [plain, another] = names.filter((name) => !halves.has(name));
    const areHalves = !plain || (!another && !halves.has(plain.slice(0, -1) + head));
    const reading = areHalves
      ? "the halves of a picture, which meet only each other"
      : "unrelated colours. If they are halves, write k and -k";
    notes.push(`${quoted(one)} and ${quoted(other)} are read as ${reading}.`);
    if (areHalves) return halves;
  }
  return new Map();
}

/** Integers keep their numbers, and other colours take the free ones in the order in which they come. */
export function numberColors(typed: readonly string[], notes: string[]): Numbering {
  const names = new Set(typed.flatMap((name) => (isTail(name) ? [name.slice(1), name] : name)));
  const tails = [...names].filter(isTail);
  const halves = findHalves(tails.length > 0 ? [] : [...names].filter((name) => name !== "0"), notes);
  const pairs = tails.map((tail) => [tail.slice(1), tail]);
  for (const [half, other] of halves) {
    if (half < other || !halves.has(other)) pairs.push([half, other]);
    names.add(other);
  }
  const numbers = new Map<string, number>();
  let free = 0;
  for (const name of names) {
    while (names.has(`${free}`)) free++;
    numbers.set(name, isInteger(name) ? Number(name) : free++);
  }
  const numberOf = (name: string): number => numbers.get(name) ?? 0;

  const capital = [...names].find((name) => name !== name.toLowerCase() && names.has(name.toLowerCase()));
  if (capital) notes.push(`${quoted(capital)} and ${quoted(capital.toLowerCase())} are read as different colours.`);
  const single = [...names].filter((name) => name !== "0" && !isTail(name) && !names.has(`-${name}`));
  if (tails.length > 0 && single.length > 0)
    notes.push(`a colour that never has a minus meets itself: ${listed(single.slice(0, 8).map(quoted))}.`);
  return { numbers, mates: pairs.map(([head, tail]) => [numberOf(head), numberOf(tail)]) };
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
