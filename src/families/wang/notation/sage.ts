import { attempt, InputError } from "../../../core/errors.ts";
import type { Line } from "../../../core/reading/text.ts";
import { quoted } from "../../../core/words.ts";
import { spellSides } from "./color-names.ts";
import { type Form, listProtoset } from "./form.ts";
import { findStatedOrder, type ListRules, makeListReading, NO_FRAME } from "./list-rules.ts";

/** Where a Python list of tuples or of four-letter strings starts. */
export const SAGE_START = /\[\s*(?:[[(]\s*(?:-?\d|["']|(?:-?\w+ ?, ?){3}-?\w+ ?\))|(["'])\w{4}\1)/;

const TOKENS = /"[^"\n]*"|'[^'\n]*'|#.*|[[\]()]|[^\s,[\]()"'#]+/g;
const LONE_TILE = /\((?: ?[-\w"']+ ?,){3} ?[-\w"']+ ?\)/;
const USUAL_RULES: ListRules = { sides: "enws", frame: NO_FRAME, rotations: false };

/** A line without the prompt of a Sage or Python session, and without its comment. */
export function stripCode({ text }: Line): string {
  return text
    .replace(/^(sage:|\.{3,4}:|>>>|\.{3} )/, "")
    .replace(/\s+/g, " ")
    .replace(/(^|[[,)\]]) ?#.*/, "$1")
    .trim();
}

interface PythonList {
  readonly line: number;
  readonly text: string;
}

/** Each list of tiles. Lists that are added together are one. A tile outside any list is refused. */
function findLists(passage: readonly Line[]): PythonList[] {
  const lines = passage.map((line) => ({ number: line.number, text: stripCode(line) })).filter(({ text }) => text);
  // The joins keep their length, so that an offset still tells its line.
  const code = lines
    .map(({ text }) => text)
    .join("\n")
    .replace(/\]\s?\+\s?\[/g, (join) => " ".repeat(join.length));
  let [index, lineEnd] = [0, lines[0]?.text.length];
  const lineAt = (offset: number): number => {
    while (offset > lineEnd) lineEnd += lines[++index].text.length + 1;
    return lines[index].number;
  };
  const lists: PythonList[] = [];
  let [depth, start, outside] = [0, 0, 0];
  const refuseLoneTile = (end: number): void => {
    const lone = LONE_TILE.exec(code.slice(outside, end));
    if (lone && /\d|["']/.test(lone[0]))
      throw new InputError(`the tile ${quoted(lone[0])} is outside the list's brackets.`, lineAt(outside + lone.index));
  };
  for (const { 0: token, index: offset } of code.matchAll(TOKENS)) {
    if (token === "[" && depth++ === 0) {
      refuseLoneTile(offset);
      start = offset;
    }
    if (token === "]" && depth > 0 && --depth === 0) {
      outside = offset + 1;
      lists.push({ line: lineAt(start), text: code.slice(start, outside) });
    }
  }
  if (depth > 0) lists.push({ line: lineAt(start), text: code.slice(start) });
  else refuseLoneTile(code.length);
  return lists.filter(({ text }) => text.search(SAGE_START) === 0);
}

/** The tiles of one list, each as the texts of its colours. */
function readTiles(text: string): string[][] {
  const tiles: string[][] = [];
  let depth = 0;
  for (const [token] of text.matchAll(TOKENS)) {
    const word = token.replace(/^["']|["']$/g, "");
    if (token === "[" || token === "(") {
      if (++depth === 2) tiles.push([]);
    } else if (token === "]" || token === ")") depth--;
    else if (token[0] === "#") continue;
    else if (depth > 1) tiles[tiles.length - 1].push(word);
    else tiles.push([...word]);
  }
  if (depth > 0) throw new InputError("the list of tiles is never closed. End it with ].");
  const odd = tiles.findIndex((tile) => tile.length !== 4);
  if (odd < 0) return tiles;
  throw new InputError(
    `a tile has 4 sides, and tile ${odd + 1}, ${quoted(tiles[odd].join(", "))}, has ${tiles[odd].length}.`,
  );
}

export const sage: Form = {
  name: "sage",
  extensions: ["sage"],
  holds: ["mates"],
  read(passage, settings) {
    const order = findStatedOrder(
      passage.filter((line) => !/["',]\s?$/.test(stripCode(line))),
      settings,
    );
    const isSaid = order || settings.sides || settings.from === "sage" || settings.extension === "sage";
    const notes = isSaid
      ? []
      : [
          "read in Sage's order of sides: east, north, west, south. ‹sides›, or a first line such as # N E S W, gives another.",
        ];
    return findLists(passage).map(({ line, text }) =>
      attempt(() => {
        // A star is a colour like any other here, so it gets a name that is no wildcard.
        const tiles = readTiles(text).map((tile) => tile.map((name) => (name === "*" ? "'*'" : name)));
        return makeListReading({ line, tiles, order, notes }, USUAL_RULES, settings);
      }, line),
    );
  },
  write: (puzzle, notes) =>
    `[${spellSides("sage", puzzle, listProtoset(puzzle, notes), notes)
      .map(([n, e, s, w]) => `(${e}, ${n}, ${w}, ${s})`)
      .join(", ")}]`,
};
