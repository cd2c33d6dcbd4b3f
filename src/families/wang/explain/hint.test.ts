import { expect, test } from "vitest";
import { Random } from "../../../core/search/random.ts";
import { generate, parsePuzzle } from "../../../index.ts";
import { wang } from "../family.ts";
import { cellAt, layPiece, makeLookKey, pointOf } from "../geometry.ts";
import { cellsUnder } from "../play.ts";

const { play } = wang;
const make = async (options) =>
  (await generate("wang", { size: 4, seed: process.env.TEST_SEED ?? 1, ...options }).next()).value;

/** The move that a hint's last words ask for, read by someone who sees only the board and the tray. */
function obey(puzzle, { placements }, text) {
  if (text.endsWith("Restart.")) return { restart: true };
  const cells = Array.from(text.matchAll(/r(\d+)c(\d+)/g), ([, row, column]) => cellAt(puzzle, column - 1, row - 1));
  const by = ["one", "two", "three"].indexOf(/(\w+) quarter turn/.exec(text)?.[1]) + 1;
  if (text.startsWith("Unlock")) return { lock: cells[0] };
  if (text.endsWith("to the tray.")) return { lift: cells[0] };
  if (text.startsWith("Give the tile")) return { turn: cells[0], by };
  const from = /the (linked )?piece in/.test(text) ? cells.shift() : undefined;
  const held = placements.find((one) => cellsUnder(puzzle, one).includes(from)) ?? {
    piece: /piece ([A-Z])\b/.exec(text)[1].charCodeAt(0) - 65,
  };
  const ways = Array.from({ length: puzzle.width * puzzle.height }, (_, cell) => ({
    piece: held.piece,
    turns: ((held.turns ?? 0) + by) % 4,
    ...pointOf(puzzle, cell),
  }));
  const place = ways.find((way) => `${cellsUnder(puzzle, way)}` === `${cells}`);
  expect(makeLookKey(puzzle, place), text).not.toBe(from === undefined ? "" : makeLookKey(puzzle, held));
  return { place, from };
}

/** Plays by the words alone, and returns every hint. */
function winByWords(puzzle, start = play.start(puzzle)) {
  const hints = [];
  let state = start;
  while (!play.isFinished(puzzle, state) && hints.length < 100) {
    hints.push(play.hint(puzzle, state));
    const { texts, sketches } = hints.at(-1);
    expect(sketches).toHaveLength(texts.length);
    for (const text of texts) expect(text).not.toMatch(/undefined|NaN|(tile|piece) \d| {2}|^[a-z](?!\d)|R\d/);
    state = play.move(puzzle, state, obey(puzzle, state, texts.at(-1)));
  }
  expect(play.isFinished(puzzle, state)).toBe(true);
  return hints;
}

function blunder(puzzle, random, moves) {
  let state = play.start(puzzle);
  for (let k = 0; k < moves; k++) {
    const cell = random.below(puzzle.width * puzzle.height);
    const place = {
      piece: random.below(puzzle.pieces.length),
      ...pointOf(puzzle, cell),
      turns: puzzle.rotations ? random.below(4) : 0,
    };
    state = play.move(
      puzzle,
      state,
      random.pick(puzzle.mode ? [{ turn: cell }, { lock: cell }] : [{ place }, { place }, { lock: cell }]),
    );
  }
  return state;
}

const RULES = [
  {},
  { rotations: true, mates: true, walls: 2 },
  { rotations: true, linked: 3, loop: "both" },
  { frame: true, walls: 2, wildcards: 2 },
  { mental: true, linked: 2 },
];
const MIXES = [
  ...["place", "shuffle", "rotation-only"].flatMap((mode) =>
    RULES.map((rules) => ({ mode, ...rules, ...(mode === "rotation-only" && { stars: 2 }) })),
  ),
  { uses: "counting", linked: 2, mates: true },
  { uses: "counting", rotations: true, mode: "shuffle" },
  { inventory: "unlimited", rotations: true },
  { size: 5, stars: 5 },
  { size: 5, colors: 4, prototypes: 14 },
];

test.each(MIXES)(
  "%j is won by the words alone, also after blunders, with every trial shown (slow)",
  async (options) => {
    const [puzzle, random] = [await make(options), new Random(JSON.stringify(options))];
    for (const { texts, sketches } of winByWords(puzzle)) {
      expect(texts.join(" ")).not.toMatch(/trial|search/);
      expect(Math.max(...texts.map(({ length }) => length))).toBeLessThan(300);
      if (!texts[0].includes("fork") || texts[0].includes("by chance")) continue;
      const [, ways, turns, pieces] = /in (\d) ways|(\d) turns fit|only pieces ([A-Z, and]+) fit\./.exec(
        texts.find((text) => !text.startsWith("Linked piece") && text !== texts[0]),
      );
      const wrongOptions = Number(ways ?? turns ?? pieces.match(/[A-Z]/g).length) - 1;
      expect(texts.filter((text) => text.startsWith("Suppose"))).toHaveLength(wrongOptions);
      expect(sketches.filter(({ deadEnd, ghosts }) => deadEnd && ghosts.length > 0)).toHaveLength(wrongOptions);
    }
    for (let round = 0; round < 5; round++) {
      for (const { texts } of winByWords(puzzle, blunder(puzzle, random, 8)).filter(({ texts }) =>
        texts[0].endsWith("is wrong."),
      ))
        expect(texts.at(-2)).toMatch(/against|Dead end|rules it out|is settled|cannot stay/);
    }
  },
);

test("a framed Shuffle with rotations is won by the words, and no piece is moved to its own cell", async () => {
  const hints = winByWords(
    await make({ size: 3, mode: "shuffle", rotations: true, frame: true, level: "medium", seed: "s1" }),
  );
  expect(hints.map(({ texts }) => texts.at(-1)).join("\n")).not.toMatch(/(r\dc\d).*\1/);
});

test("an unfair puzzle is explained by counting sides where that helps, and otherwise says that it takes trial and error", async () => {
  const steps = [];
  for (const options of [{}, { frame: true, rotations: true, count: 1 }, { size: 5, seed: 5, count: 1 }]) {
    for await (const puzzle of generate("wang", { size: 4, level: "hard", count: 3, seed: 1, ...options })) {
      const own = wang.explain(puzzle, puzzle.solution);
      expect(own.some(({ technique }) => technique === "guess")).toBe(puzzle.grade.stars === null);
      winByWords(puzzle);
      steps.push(...own);
    }
  }
  const tiles = "2101 3221 3103 0113 3231 1123 2012 3323 1032 0033 2313 0333 1133 3331 2333 3232".split(" ");
  const pieces = tiles.map((tile) => ({ sides: [...tile].map(Number), count: 1 }));
  const counted = parsePuzzle(JSON.stringify({ family: "wang", width: 4, height: 4, pieces }));
  steps.push(...wang.explain(counted, wang.solve(counted).solution));
  const textsOf = (technique) => steps.filter((step) => step.technique === technique).map(({ text }) => text);
  expect(textsOf("counting").join("\n")).toMatch(/no partner/);
  expect(textsOf("counting").join("\n")).toMatch(/border has just/);
  for (const text of textsOf("guess")) expect(text).toContain("only trial and error");
});

test("in Mental Rotation Only, a wrong lock is blamed and no given is", async () => {
  const puzzle = await make({ mode: "rotation-only", mental: true, stars: 2 });
  for (const { x, y, fixed } of puzzle.start) {
    const cell = cellAt(puzzle, x, y);
    const state = play.move(puzzle, play.start(puzzle), { lock: cell });
    if (fixed || !state.failed) continue;
    expect(play.fault(puzzle, state).cells).toEqual([cell]);
    expect(play.hint(puzzle, state)).toMatchObject({ cells: [cell], move: { restart: true } });
  }
  expect(puzzle.start.map((one) => layPiece(puzzle, one)[0].sides)).not.toEqual(
    puzzle.solution.map((one) => layPiece(puzzle, one)[0].sides),
  );
});
