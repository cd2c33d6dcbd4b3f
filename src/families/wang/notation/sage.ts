import { InputError } from "../../../core/errors.ts";
import type { Line } from "../../../core/reading/text.ts";
import { quoted } from "../../../core/words.ts";
import { type Form, makeProtosetPuzzle, protosetTiles } from "./form.ts";
import { inCompassOrder, statedOrder } from "./side-order.ts";

/** Where a Python list of tuples or of four-letter strings starts. */
export const SAGE_START = /\[\s*(?:[[(]\s*(?:-?\d|["'])|(["'])\w{4}\1)/;

const TOKENS = /"[^"\n]*"|'[^'\n]*'|#.*|[[\]()]|[^\s,[\]()"'#]+/g;

export function joinLines(lines: readonly Line[]): string {
  return lines.map(({ text }) => text.replace(/^(sage:|\.{3,4}:|>>>|\.{3} )/, "")).join("\n");
}

/** The text of each list. Lists that are added together are one. */
export function sageLists(text: string): string[] {
  const joined = stripComments(text).replace(/,?\s*\]\s*\+\s*\[/g, ",");
  const lists: string[] = [];
  let [depth, start] = [0, 0];
  for (const { 0: token, index } of joined.matchAll(TOKENS)) {
    if (token === "[" && depth++ === 0) start = index;
    if (token === "]" && depth > 0 && --depth === 0) lists.push(joined.slice(start, index + 1));
  }
  return [...lists, ...(depth > 0 ? [joined.slice(start)] : [])].filter((list) => list.search(SAGE_START) === 0);
}

function stripComments(text: string): string {
  return text.replace(/^\s*#.*|(?<=[[,)\]])\s*#.*/gm, "");
}

/** The tiles of one list, each as the texts of its colours. Undefined if the list is not closed. */
export function sageTiles(text: string): string[][] | undefined {
  const tiles: string[][] = [];
  let depth = 0;
  for (const [token] of text.matchAll(TOKENS)) {
    const word = token.replace(/^["']|["']$/g, "");
    if (token === "[" || token === "(") {
      if (++depth === 2) tiles.push([]);
    } else if (token === "]" || token === ")") {
      if (--depth === 0) return tiles;
    } else if (depth > 1) tiles[tiles.length - 1].push(word);
    else if (depth === 1) tiles.push([...word]);
  }
  return undefined;
}

export const sage: Form = {
  name: "sage",
  extensions: ["sage"],
  holds: [],
  read(lines) {
    const tiles = sageTiles(joinLines(lines));
    if (!tiles) throw new InputError("the list of tiles is never closed. End it with ].");
    const odd = tiles.findIndex((tile) => tile.length !== 4);
    if (odd >= 0)
      throw new InputError(
        `a tile has 4 sides, and tile ${odd + 1}, ${quoted(tiles[odd].join(", "))}, has ${tiles[odd].length}.`,
      );
    // Integers keep their numbers, and other colours take the free ones in the order in which they come.
    const isInteger = (name: string): boolean => /^(0|[1-9]\d{0,14})$/.test(name);
    const names = new Set(tiles.flat());
    let free = 0;
    const numbers = new Map(
      Array.from(names, (name) => {
        while (names.has(`${free}`)) free++;
        return [name, isInteger(name) ? Number(name) : free++];
      }),
    );
    return makeProtosetPuzzle(
      tiles.map((tile) => inCompassOrder(tile, statedOrder(lines) ?? "E N W S").map((name) => numbers.get(name) ?? 0)),
    );
  },
  write: (puzzle, notes) =>
    `[${protosetTiles(puzzle, notes)
      .map(([n, e, s, w]) => `(${e}, ${n}, ${w}, ${s})`)
      .join(", ")}]`,
};
