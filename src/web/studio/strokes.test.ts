import { expect, test } from "vitest";
import { generate } from "../../index.ts";
import { EDITORS } from "../families/editors.ts";
import { applyStroke, KEEP, mirrorSpot } from "./strokes.ts";

test.each([
  ["mirror", { cell: 0, side: 1 }, [{ cell: 2, side: 3 }]],
  ["half-turn", { cell: 1, side: 0 }, [{ cell: 7, side: 2 }]],
  ["diagonal", { cell: 1, side: 1 }, [{ cell: 3, side: 2 }]],
  ["quarter-turn", { cell: 0 }, [{ cell: 2 }, { cell: 8 }, { cell: 6 }]],
  ["mirror", { cell: 4 }, []],
  ["mirror", { cell: 9 }, []],
])("the symmetry %s repeats the spot %j", (symmetry, spot, images) => {
  expect(new Set(mirrorSpot(spot, { width: 3, height: 3 }, symmetry))).toEqual(new Set([spot, ...images]));
});

test.each(Object.keys(EDITORS))("a %s draft's next completion has the cells that were kept (slow)", async (family) => {
  const editor = EDITORS[family];
  const blank = editor.sizes?.resize(editor.blank, { width: 4, height: 4 }) ?? editor.blank;
  const finish = async (draft, seed) =>
    (await generate(family, { ...editor.listRequests(draft, "none")[0], stars: 1, seed }).next()).value;
  const read = (puzzle) => editor.draw({ puzzle }).cells.map(({ content }) => content.replace(", given", ""));
  const [first, kept] = [await finish(blank, 1), [0, 1, 2].map((cell) => ({ cell }))];
  const { draft } = applyStroke(editor, { puzzle: first, draft: blank }, kept, KEEP);
  const second = await finish(draft, 2);
  expect(read(second).slice(0, 3)).toEqual(read(first).slice(0, 3));
  expect(read(second)).not.toEqual(read(first));
  const added = editor.draw({ puzzle: second, draft }).cells.map(({ isAdded }) => isAdded);
  expect([added.slice(0, 3).includes(true), added.includes(true)]).toEqual([false, true]);
});
