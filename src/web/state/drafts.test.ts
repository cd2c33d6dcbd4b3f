import fc from "fast-check";
import { expect, test } from "vitest";
import { parsePuzzle } from "../../index.ts";
import { makePaintedPuzzle, paintSide } from "../families/wang/painting.ts";
import { creditDraft, paintDraft, typeDraft } from "../studio/draft-edits.ts";
import { writeDraftText } from "../studio/draft-text.ts";
import { EMPTY_BOX, enterBox, stepBox } from "./records/box-entry.ts";
import { editDraft, listDrafts, readDraft, stepDraft } from "./records/drafts.ts";
import { Store } from "./store.ts";

const BLANK = parsePuzzle(Array(6).fill("......").join("/"));
const PAINTING = { width: 3, height: 3, frame: 0, cells: Array(9).fill({ sides: [0, 0, 0, 0] }) };
const [GRID, BOX, TILES] = ["X#.O/..../X.O./...O", ".../Y../Y..:Y..Y", "# tiles: north south west east\n0 0 1 1"];

/** Each edit is the new text, and the number of characters that were selected. */
const spell = (text, selected = 0) => [...text].map((_, k) => [text.slice(0, k + 1), k ? 0 : selected]);
const erase = (text) => [...spell(text).reverse().slice(1), [""]];
const type = (store, edits) => edits.reduce((id, edit) => typeDraft(store, id, BLANK, ...edit), "a");
const listTexts = (store) => listDrafts(store).map(({ text }) => text);

const REPLACEMENTS = {
  "pasted over": (old, text) => [[old], [text, old.length]],
  "typed over": (old, text) => [...spell(old), ...spell(text, old.length)],
  "typed after erasing": (old, text) => [...spell(old), ...erase(old), ...spell(text)],
  "pasted after deleting": (old, text) => [[old], ["", old.length], [text]],
};

test.each(Object.keys(REPLACEMENTS))("a puzzle that is %s another leaves it on the shelf, with its credit", (how) => {
  for (const [old, text] of [
    [GRID, BOX],
    [GRID, "OO./..."],
    ["Jeandel-Rao 11", TILES],
  ]) {
    const store = new Store();
    const { puzzle } = readDraft(store, type(store, REPLACEMENTS[how](old, text)));
    expect(listTexts(store).sort()).toEqual([old, text].sort());
    expect([puzzle.name, puzzle.author]).toEqual([undefined, undefined]);
  }
});

test("a text that cannot be read stays on the shelf when another is pasted over it", () => {
  const store = new Store();
  type(store, REPLACEMENTS["pasted over"]("{ half typed", GRID));
  expect(listTexts(store).sort()).toEqual([GRID, "{ half typed"]);
});

test("a title that is given to a blank board stays with the puzzle that is pasted there", () => {
  const store = new Store();
  creditDraft(store, "a", BLANK, "name", "Dawn");
  type(store, [[BOX, writeDraftText(BLANK).length]]);
  expect(listDrafts(store)).toMatchObject([{ puzzle: { family: "morajai", name: "Dawn" } }]);
});

test("typing that ends on the same rules leaves a Wang painting as it was", () => {
  const [store, painted] = [new Store(), makePaintedPuzzle(paintSide(PAINTING, 4, 1, 3))];
  paintDraft(store, "a", { puzzle: painted });
  const text = writeDraftText(painted);
  for (const detour of [`${text} `, text.slice(1), text.replace('"frame":0', '"frame":10')]) {
    expect(detour).not.toBe(text);
    expect(readDraft(store, type(store, [[detour], [text]])).puzzle).toEqual(painted);
  }
});

test("a draft keeps its last 100 versions", () => {
  const store = new Store();
  for (let k = 1; k <= 120; k++) editDraft(store, "a", { puzzle: { ...BLANK, name: `${k}` } });
  for (let k = 0; k < 120; k++) stepDraft(store, "a", -1);
  expect(readDraft(store, "a")).toMatchObject({ puzzle: { name: "21" }, history: { length: 100 } });
});

const HISTORIES = {
  draft(store = new Store()) {
    return {
      edit: (k) => editDraft(store, "a", { puzzle: { ...BLANK, name: `${k}` } }),
      step: (by) => stepDraft(store, "a", by),
      read: () => Number(readDraft(store, "a").puzzle.name),
    };
  },
  box(entry = { ...EMPTY_BOX, tiles: [0] }) {
    return {
      edit: (k) => (entry = enterBox(entry, { ...EMPTY_BOX, tiles: [k] })),
      step: (by) => (entry = entry[by < 0 ? "earlier" : "later"]?.length ? stepBox(entry, by) : entry),
      read: () => entry.tiles[0],
    };
  },
};

test.each(Object.keys(HISTORIES))("Undo takes back the last edit of a %s, and then leads to every other", (kind) => {
  const property = fc.property(fc.array(fc.constantFrom(-1, 0, 1), { maxLength: 20, size: "max" }), (steps) => {
    const { edit, step, read } = HISTORIES[kind]();
    let edits = 0;
    edit(0);
    for (const by of steps) by ? step(by) : edit(++edits);
    const before = read();
    edit(++edits);
    const met = Array.from({ length: 45 }, () => [read(), step(-1)][0]);
    expect({ first: met[1], count: new Set(met).size }).toEqual({ first: before, count: edits + 1 });
  });
  fc.assert(property, { numRuns: 40 });
});
