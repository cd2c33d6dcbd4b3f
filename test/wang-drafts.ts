import assert from "node:assert/strict";
import { layPiece, listSides, listTiles, mapSides } from "../src/families/wang/geometry.ts";
import { layAll } from "../src/families/wang/rules.ts";

// Drafts that are cut from finished Wang puzzles, so that a completion exists, and what a completion must keep.

/** Keeps a share of the pieces. Of their sides a share turns blank, and of their placements a share is stated. */
export function cutDraft(puzzle, random, { kept, blank, placed }) {
  const { solution, grade, seed, start = [], links, ...rules } = puzzle;
  const indexes = random.shuffle([...puzzle.pieces.keys()]).slice(0, Math.round(kept * puzzle.pieces.length));
  const pieces = indexes.map((k) => mapSides(puzzle.pieces[k], (side) => (random.fraction() < blank ? "?" : side)));
  const isAt = (one) => (other) => one.x === other.x && one.y === other.y && one.piece === other.piece;
  const placements = solution
    .filter(({ piece }) => indexes.includes(piece))
    .map((one) => (start.find(isAt(one))?.fixed ? { ...one, fixed: true } : one))
    .filter(() => random.fraction() < placed);
  const relinked = links?.map((link) => link.map((k) => placements.findIndex(isAt(start[k]))).filter((k) => k >= 0));
  return {
    ...rules,
    name: "Cut",
    pieces,
    start: placements.map((one) => ({ ...one, piece: indexes.indexOf(one.piece) })),
    ...(relinked ? { links: relinked } : {}),
  };
}

export function assertKeeps(puzzle, draft) {
  const { pieces = [], start = [], walls = [], ...rules } = draft;
  for (const [rule, value] of Object.entries(rules)) assert.deepEqual(puzzle[rule] ?? [], value, rule);
  assert.deepEqual((puzzle.walls ?? []).slice(0, walls.length), walls);
  pieces.forEach((piece, k) => {
    const sides = listSides(puzzle.pieces[k]);
    assert.deepEqual(
      puzzle.pieces[k],
      mapSides(piece, (side, index) => (side === "?" ? sides[index] : side)),
    );
  });
  assert.ok(puzzle.pieces.every((piece) => listTiles(piece).every(({ sides }) => !sides.includes("?"))));
  const cells = layAll(puzzle, puzzle.solution);
  for (const placement of start) {
    for (const tile of layPiece(puzzle, placement)) assert.deepEqual(cells[tile.cell], tile);
    const isSame = (one) => ["piece", "x", "y", "fixed"].every((field) => one[field] === placement[field]);
    assert.ok(!placement.fixed || puzzle.start.some(isSame));
  }
}
