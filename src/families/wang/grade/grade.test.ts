import { expect, test } from "vitest";
import { randomPuzzle } from "../../../../test/wang-oracle.ts";
import { Random } from "../../../core/search/random.ts";
import { generate, parsePuzzle, verify } from "../../../index.ts";
import { wang } from "../family.ts";
import { scramble } from "../generate/scramble.ts";
import { listTiles, makePiece } from "../geometry.ts";
import { shiftPuzzle } from "../symmetry/transform.ts";

const of = (fields) => parsePuzzle(JSON.stringify({ family: "wang", ...fields }));
const gradeOf = (puzzle) => wang.grader.grade(puzzle).grade;

async function make(options) {
  const puzzles = [];
  for await (const puzzle of generate("wang", { seed: 1, ...options })) puzzles.push(puzzle);
  return puzzles;
}

/** The same puzzle with other colours, order, orientation, shift and start. */
function disguised(puzzle, random) {
  const names = random.shuffle([...Array(40).keys()]);
  const renamed = (color) => names[color] ?? color;
  const image = random.pick(wang.symmetries(puzzle));
  const moved = shiftPuzzle(
    image,
    /x|both/.test(image.loop) ? random.below(9) : 0,
    /y|both/.test(image.loop) ? random.below(9) : 0,
  );
  const isHeld = moved.links?.some((link) => link.some((k) => moved.start[k].fixed));
  const mixed = isHeld || moved.mode === "place" ? moved : scramble(moved, random);
  return of({
    ...mixed,
    frame: renamed(mixed.frame),
    mates: mixed.mates && random.shuffle(mixed.mates.map((pair) => random.shuffle(pair.map(renamed)))),
    walls: mixed.walls?.map((wall) => ({ ...wall, color: renamed(wall.color) })),
    pieces: mixed.pieces.map((piece) => ({
      ...makePiece(listTiles(piece).map((tile) => ({ ...tile, sides: tile.sides.map(renamed) }))),
      count: piece.count,
    })),
  });
}

test("isomorphic puzzles have one canonical form, which is a puzzle with as many solutions (slow)", () => {
  for (let k = 0; k < 600; k++) {
    const random = new Random("twins", k, process.env.TEST_SEED ?? "");
    const puzzle = of(randomPuzzle(random));
    const form = wang.canonical(puzzle);
    expect(wang.canonical(disguised(puzzle, random)), JSON.stringify(puzzle)).toEqual(form);
    expect(wang.count(of(form)), JSON.stringify(puzzle)).toEqual(wang.count(puzzle));
  }
});

test("sets full of symmetry get their form quickly", () => {
  const strangers = of({
    width: 8,
    height: 8,
    rotations: true,
    pieces: Array.from({ length: 10 }, (_, k) => ({ sides: [0, 1, 2, 3].map((side) => 4 * k + side) })),
  });
  for (const puzzle of [strangers, parsePuzzle("MacMahon 24")])
    expect(wang.canonical(disguised(puzzle, new Random(1)))).toEqual(wang.canonical(puzzle));
});

test("a frame is its walls, and equal pieces are one", () => {
  const pieces = [
    { sides: [0, 1, 0, 0], count: 1 },
    { sides: [0, 1, 0, 1], count: 2 },
    { sides: [0, 0, 0, 1], count: 1 },
  ];
  const walls = [0, 1, 2, 3].flatMap((x) =>
    ["n", "s", ...(x === 0 ? "w" : x === 3 ? "e" : "")].map((side) => ({ x, y: 0, side, color: 0 })),
  );
  const apart = pieces.flatMap(({ sides, count }) => Array(count).fill({ sides, count: 1 }));
  expect(gradeOf(of({ width: 4, height: 1, walls, pieces: apart }))).toEqual(
    gradeOf(of({ width: 4, height: 1, frame: 0, pieces })),
  );
  expect(gradeOf(of({ width: 4, height: 1, frame: 0, pieces })).fingerprint).toBe("bb95934c04da0d4953449a77d2503b7c");
});

test("every rule moves the complexity", () => {
  const tiles = "2436 2374 5103 0241 3647 7236 0172 4071 4016 3320 7453 7354 1556 2045 5760 5117".split(" ");
  const puzzle = of({
    width: 4,
    height: 4,
    pieces: tiles.map((tile) => ({ sides: [...tile].map(Number), count: 1 })),
    solution: tiles.map((_, piece) => ({ piece, x: piece % 4, y: piece >> 2 })),
  });
  const [first] = puzzle.solution;
  const sideOf = (placement, side) => puzzle.pieces[placement.piece].sides[side];
  const anchored = { ...puzzle, start: [{ ...first, fixed: true }] };
  const joined = {
    cells: [0, 1].map((x) => ({ x, y: 0, sides: puzzle.pieces[puzzle.solution[x].piece].sides })),
    count: 1,
  };
  const variants = [
    puzzle,
    anchored,
    { ...anchored, rotations: true },
    { ...puzzle, mental: true },
    { ...puzzle, walls: [0, 3].map((side) => ({ x: 0, y: 0, side: "nesw"[side], color: sideOf(first, side) })) },
    {
      ...puzzle,
      pieces: puzzle.pieces.with(first.piece, { sides: puzzle.pieces[first.piece].sides.with(0, "*"), count: 1 }),
    },
    { ...puzzle, pieces: [...puzzle.pieces, { sides: [0, 1, 90, 91], count: 1 }] },
    {
      ...puzzle,
      pieces: [
        joined,
        ...puzzle.pieces.filter((_, k) => !puzzle.solution.slice(0, 2).some(({ piece }) => piece === k)),
      ],
    },
    { ...puzzle, mode: "rotation-only", start: puzzle.solution.map((placement) => ({ ...placement, turns: 1 })) },
  ].map(gradeOf);
  // Users store grades, so the reference solver's work on a given puzzle must never change.
  expect(variants.map((grade) => grade?.placements)).toEqual([202, 69, 2836, 388, 178, 210, 204, 279, 19]);
  expect(new Set(variants.map(({ complexity }) => complexity)).size).toBe(variants.length);
  expect(new Set(variants.map(({ fingerprint }) => fingerprint)).size).toBe(variants.length);
});

test("a board that one placement unlocks scores below an equally costly one that none does (slow)", async () => {
  const grades = [
    ...(await make({ count: 30, size: 3, level: "medium" })),
    ...(await make({ count: 15, size: 6, mode: "rotation-only", level: "medium" })),
  ].map(({ grade }) => grade);
  const pairs = grades.flatMap((a) =>
    grades
      .filter(
        (b) =>
          b.placements <= a.placements &&
          b.placements > 0.9 * a.placements &&
          1 - b.oneGuessShare > 2 * (1 - a.oneGuessShare),
      )
      .map((b) => [a, b]),
  );
  expect(pairs.length).toBeGreaterThan(0);
  for (const [unlocked, locked] of pairs) expect(unlocked.complexity).toBeLessThan(locked.complexity);
});

test("both implementations refuse a Mental puzzle exactly when it needs a guess (slow)", async () => {
  for (const level of ["medium", "hard"]) {
    for (const puzzle of [
      ...(await make({ size: 4, level, count: 6 })),
      ...(await make({ size: 4, level, linked: 1, wildcards: 2, count: 3 })),
    ]) {
      const mental = { ...puzzle, mental: true };
      expect([(await verify(mental)).verified, wang.grader.grade(mental).status === "graded"]).toEqual([
        level === "medium",
        level === "medium",
      ]);
    }
  }
});
