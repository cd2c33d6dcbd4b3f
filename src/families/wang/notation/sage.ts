import type { Reading } from "../../../core/contract/family.ts";
import { attempt, InputError } from "../../../core/errors.ts";
import { isComment, isRemark } from "../../../core/reading/remarks.ts";
import type { Line } from "../../../core/reading/text.ts";
import { quoted } from "../../../core/words.ts";
import type { WangPuzzle } from "../types.ts";
import { spellSides } from "./color-names.ts";
import { type Form, listProtoset } from "./form.ts";
import { findStatedOrder, type ListRules, makeListReading, NO_FRAME } from "./list-rules.ts";
import type { NotationSettings } from "./options.ts";
import { findOrder } from "./side-order.ts";

/** Where a list of tuples or of four-letter strings starts, in Python or JavaScript. Its first line may be spoilt. */
export const SAGE_START =
  /\[(?:\n[^[\]()\n]{1,40}\n)?\s*(?:[[(]\s*(?:-?\d|["']|\? ?,|(?:-?[\w?]+ ?, ?){3}-?[\w?]+ ?\))|(["'])[\w?]{4}\1)/;

const TOKENS = /"[^"]*"|'[^']*'|[[\]()]|[^\s,[\]()]+/g;
/** A string, which may hold a #, or else a comment. */
const STRING_OR_COMMENT = /"[^"]*"|'[^']*'|\/\*.*?\*\/|(?:#|\/\/).*/g;
/** Four colours in a row, in brackets or not. */
const STRAY_TILE = /(-?\d+,? ){3}-?\d|(-?\d+,){3}-?\d|^[[(]?("[^"]*"|'[^']*')[,\])]|^\((\w+, ?){3}\w+\)/;
const USUAL_RULES: ListRules = { sides: "enws", frame: NO_FRAME, rotations: false };

/** A line without the prompt of a Sage or Python session, and without its comments. */
export function stripCode({ text }: Line): string {
  return text
    .replace(/^(sage:|\.{3,4}:|>>>|\.{3} )/, "")
    .replace(STRING_OR_COMMENT, (found) => (isComment(found) || found.startsWith("/*") ? "" : found))
    .replace(/\s+/g, " ")
    .trim();
}

/** A list as typed: each tile as the texts of its colours. */
interface TypedList {
  readonly line: number;
  readonly tiles: string[][];
  fault?: InputError;
}

/** The strict parser. It gives the lists, and the text outside them. Lists that are added together are one. */
function parseLists(passage: readonly Line[]): { lists: TypedList[]; outside: Line[] } {
  const lines = passage.map((line) => ({ number: line.number, text: stripCode(line) })).filter(({ text }) => text);
  const [lists, outside]: [TypedList[], Line[]] = [[], []];
  // The depth is 1 in a list and 2 in a tile. `between` is the code since the last list.
  let [depth, between, tileLine] = [0, "", 0];
  lines.forEach(({ number, text }, k) => {
    // The line's code outside any list, and where the latest stretch of it starts.
    let [rest, from] = ["", 0];
    for (const { 0: token, index } of text.matchAll(TOKENS)) {
      const list = lists[lists.length - 1];
      const tile = list?.tiles.at(-1) ?? [];
      const refuse = (cause: string, line = number): void => {
        list.fault ??= new InputError(cause, line);
      };
      if (depth === 0) {
        const ahead = (): string => [text.slice(index, index + 80), lines[k + 1]?.text, lines[k + 2]?.text].join("\n");
        if (token === "[" && ahead().search(SAGE_START) === 0) {
          if (!list || between !== "+") lists.push({ line: number, tiles: [] });
          [depth, between, rest] = [1, "", rest + text.slice(from, index)];
        } else between = between.slice(-1) + token;
      } else if (token === "[" || token === "(") {
        if (depth === 2) refuse("this tile's bracket is never closed.", tileLine);
        [depth, tileLine] = [2, number];
        list.tiles.push([]);
      } else if (token === "]" || token === ")") {
        if (--depth === 1 && tile.length !== 4)
          refuse(`a tile has 4 sides, and ${quoted(tile.join(", "))} has ${tile.length}.`, tileLine);
        if (depth === 0 && token === ")") refuse("this ) closes no tile.");
        from = index + 1;
      } else if (depth === 2 && token[0] !== "#") tile.push(token.replace(/^["']|["']$/g, ""));
      else if (depth === 1 && /^(["']).{4}\1$/u.test(token)) list.tiles.push([...token.slice(1, -1)]);
      else refuse(`${quoted(token)} is no tile. Write four colours in brackets, and start a remark with #.`);
    }
    outside.push({ number, text: (depth === 0 ? rest + text.slice(from) : rest).trim() });
  });
  const last = lists.at(-1);
  if (last && depth > 0) last.fault ??= new InputError("the list of tiles is never closed. End it with ].", last.line);
  return { lists, outside };
}

function read(passage: readonly Line[], settings: NotationSettings): Reading<WangPuzzle>[] {
  const { lists, outside } = parseLists(passage);
  const stray = outside.find(
    (line) => STRAY_TILE.test(line.text) || !(isRemark(line.text) || line.text.includes("=") || findOrder(line)),
  );
  const fault = lists.find((list) => list.fault)?.fault;
  if (stray) throw fault ?? new InputError(`${quoted(stray.text)} is outside the list's brackets.`, stray.number);
  const comments = passage.map(({ number, text }) => ({ number, text: /(#|\/[/*]).*/.exec(text)?.[0] ?? "" }));
  const order = findStatedOrder([...outside, ...comments], settings);
  const isSaid = order || settings.sides || settings.from === "sage" || settings.extension === "sage";
  if (!isSaid && lists.length > 0 && passage.every((line) => /^[-\d\s,?[\]]*$/.test(stripCode(line)))) {
    const mend = "If these are east, north, west, south, add ‹from› sage. ‹sides› gives another order.";
    throw fault ?? new InputError(`lists of numbers differ in the order of a tile's sides. ${mend}`, lists[0].line);
  }
  const assumed = "read in Sage's order of sides: east, north, west, south.";
  const notes = isSaid ? [] : [`${assumed} ‹sides›, or a first line such as # N E S W, gives another.`];
  return lists.map(({ line, tiles: typed, fault }) => {
    // A star is a colour like any other here, so it gets a name that is no wildcard.
    const tiles = typed.map((tile) => tile.map((name) => (name === "*" ? "'*'" : name)));
    return fault ?? attempt(() => makeListReading({ line, tiles, order, notes }, USUAL_RULES, settings), line);
  });
}

export const sage: Form = {
  name: "sage",
  extensions: ["sage"],
  holds: ["mates"],
  read,
  write: (puzzle, notes) =>
    `[${spellSides("sage", puzzle, listProtoset(puzzle, notes), notes)
      .map(([n, e, s, w]) => `(${e}, ${n}, ${w}, ${s})`)
      .join(", ")}]`,
};
