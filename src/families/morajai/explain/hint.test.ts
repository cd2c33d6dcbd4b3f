import { expect, test } from "vitest";
import { Random } from "../../../core/search/random.ts";
import { generate, parsePuzzle } from "../../../index.ts";
import { morajai } from "../family.ts";
import { GAME_BOXES } from "../game-boxes.ts";

const { play } = morajai;
const PLACES = [
  "top left",
  "top middle",
  "top right",
  "middle left",
  "centre",
  "middle right",
  "bottom left",
  "bottom middle",
  "bottom right",
];
const CORNERS = ["top left", "top right", "bottom right", "bottom left"];
const MAX_LETTERS = 280;
const MAX_MOVES = 100;

const BOXES = GAME_BOXES.filter((_, k) => k % 2 === 0);
for await (const puzzle of generate("morajai", { stars: 3, count: 12, seed: 1 })) BOXES.push(puzzle);

/** The move that a text orders, as a player would read it. */
function obey(text, { tiles }) {
  const [, corner] = /Press the round button at the (\w+ \w+)/.exec(text) ?? [];
  if (corner) return { button: CORNERS.indexOf(corner) + 1 };
  const [, color, place] = /^Press the (\w+) tile (?:at|in) the (centre|\w+ \w+)/.exec(text);
  expect(tiles[PLACES.indexOf(place)], text).toBe(color);
  return { tile: PLACES.indexOf(place) + 1 };
}

/** Plays by the last text of each hint alone. Returns each hint's texts with the tiles that it was given for. */
function playByWords(puzzle, from) {
  const turns = [];
  let state = from;
  while (!play.isFinished(puzzle, state) && turns.length < MAX_MOVES) {
    const { texts } = play.hint(puzzle, state);
    turns.push({ texts, tiles: state.tiles });
    state = play.move(puzzle, state, obey(texts.at(-1), state));
  }
  expect(play.isFinished(puzzle, state)).toBe(true);
  return turns;
}

/** Each kind of purpose, with the later order that it promises. */
const PROMISES = {
  "^That settles|^Then all four|will end in": undefined,
  "lets blue act as (\\w+)": (role) => `which acts as ${role}`,
  "for blue to copy": () => "which acts as",
  "help to turn the (.*) tile (\\w+)": (place, color) =>
    `^Press [^.]* the ${place}[^.]*\\. It turns ${color}, the commonest`,
  "will be pressed \\w+, (.*?)(?:, as (\\w+))?\\.": (place, color = "\\w+") => `^Press the ${color} tile ${place}`,
  "prepares a press of (\\w+) (.*)\\.": (color, place) => `^Press the ${color} tile ${place}`,
};

const matches = ({ goals }, tiles, corner) => tiles[PLACES.indexOf(corner)] === goals[CORNERS.indexOf(corner)];
const cornersIn = (words = "") =>
  words.includes("all four") ? CORNERS : CORNERS.filter((corner) => words.includes(corner));

test("the words alone win in the fewest presses, and what they promise comes true (slow)", () => {
  for (const puzzle of BOXES) {
    const turns = playByWords(puzzle, play.start(puzzle));
    const presses = morajai.solve(puzzle).solution.length;
    expect(turns.length).toBe(presses + CORNERS.length);
    turns.slice(0, presses).forEach(({ texts: [aim, , order], tiles }, k) => {
      const staysFrom = (turn, corner) => turns.slice(turn).every((later) => matches(puzzle, later.tiles, corner));
      const [, left, aimed, wait = left] = /^(\d+) press(?:es)? to go\. (.*?)(?:, which takes (\d+))?\.$/.exec(aim);
      expect(Number(left), aim).toBe(presses - k);
      // A landmark is no promise about a corner. Those have tests of their own.
      for (const corner of cornersIn(/settles? (.*)/.exec(aimed)?.[1]))
        expect(staysFrom(k + Number(wait), corner), aim).toBe(true);
      for (const corner of cornersIn(/That settles (.*)/.exec(order)?.[1]))
        expect(staysFrom(k + 1, corner), order).toBe(true);
      for (const corner of cornersIn(/press gives up (.*)/.exec(order)?.[1])) {
        expect(matches(puzzle, tiles, corner), order).toBe(true);
        expect(matches(puzzle, turns[k + 1].tiles, corner), order).toBe(false);
      }
      const [, , purpose] = order.split(/(?<=\.) /);
      const later = turns.slice(k + 1, presses).map(({ texts }) => texts.at(-1));
      const [pattern, promise] = Object.entries(PROMISES).find(([words]) => new RegExp(words).test(purpose)) ?? [];
      expect(pattern, order).toBeDefined();
      const due = / next,| then /.test(purpose) ? later.slice(0, 1) : later;
      if (promise)
        expect(due.join("\n"), order).toMatch(new RegExp(promise(...new RegExp(pattern).exec(purpose).slice(1)), "m"));
      const [, corner, color] = /will end in the (.*) corner(?:, as (\w+))?/.exec(purpose) ?? [];
      if (color) expect(puzzle.goals[CORNERS.indexOf(corner)], order).toBe(color);
      if (aim.includes(" must ")) expect(aim).toContain("A computer search shows");
      expect(order).not.toMatch(/\d/);
      expect(order.length, order).toBeLessThanOrEqual(MAX_LETTERS);
    });
  }
});

test("the words alone win after stray presses, also when those have lost the box (slow)", () => {
  const random = new Random(1);
  let lost = 0;
  for (const puzzle of BOXES) {
    let state = play.start(puzzle);
    for (let k = 0; k < 12; k++) state = play.move(puzzle, state, { tile: 1 + random.below(9) });
    if (playByWords(puzzle, state)[0].texts[0].includes("no longer be won")) lost++;
  }
  expect(lost).toBeGreaterThan(10);
});

test.each([
  {
    box: "O.O/.../O.W:OO.O",
    tile: 1,
    why: "3 corners must be orange, but no more than 2 tiles can ever be",
    deadEnd: [0],
  },
  { box: ".../.../Y..:...Y", tile: 7, why: "no presses from here make the bottom left corner yellow", deadEnd: [6] },
  { box: ".../Y../...:.", tile: 4, why: "no tile does anything any more", deadEnd: [0] },
])("a lost box says why: $why", ({ box, tile, why, deadEnd }) => {
  const puzzle = parsePuzzle(box);
  const { texts, sketches } = play.hint(puzzle, play.move(puzzle, play.start(puzzle), { tile }));
  expect(texts[0]).toContain(why);
  expect(sketches[0].deadEnd).toEqual(deadEnd);
});

test.each([
  [
    "..Y/.../Y..:YY..",
    "2 presses to go. A computer search shows that from here, every solution must press yellow at the middle left.",
  ],
  [
    "VBV/KGO/KGO:V",
    "9 presses to go. The goals need 4 violet tiles, and the box has 2. Only orange's rule can make violet here.",
  ],
  ["Y../..Y/Y.Y:Y", "1 press to go. It settles the top right corner."],
  [
    "B.V/KOV/RYW:.VKK",
    "18 presses to go. The goals need 2 black tiles, and the box has 1. Only orange's or red's rule can make black here. A computer search shows that from here, every solution must turn blue into gray, then make more white, then turn white into black.",
  ],
])("the first hint for %s is a landmark, or else the corner to settle", (box, text) => {
  const puzzle = parsePuzzle(box);
  expect(play.hint(puzzle, play.start(puzzle)).texts[0]).toBe(text);
});

test("only the rules that a hint names ever add a tile of the colour that is short", () => {
  const random = new Random(2);
  let checked = 0;
  for (const puzzle of BOXES) {
    const start = play.start(puzzle);
    for (const [, rules, color] of play.hint(puzzle, start).texts[0].matchAll(/Only (.*?) rule can make (\w+)/g)) {
      const count = ({ tiles }) => tiles.filter((tile) => tile === color).length;
      for (let [k, state] = [0, start]; k < 300; k++) {
        const place = random.below(9);
        const next = play.move(puzzle, state, { tile: place + 1 });
        if (count(next) > count(state)) {
          expect(rules).toContain(`${state.tiles[state.tiles[place] === "blue" ? 4 : place]}'s`);
          checked++;
        }
        state = k % 30 === 0 ? start : next;
      }
    }
  }
  expect(checked).toBeGreaterThan(20);
});

test("a hint goes from the idea, by the colour, to the press, and draws each", () => {
  const puzzle = parsePuzzle("B../.V./...:...B");
  expect(play.hint(puzzle, play.start(puzzle))).toMatchObject({
    texts: [
      "2 presses to go. A computer search shows that from here, every solution must have blue copy violet.",
      "Try blue. Copying the violet centre, it swaps with the tile below it.",
      "Press the blue tile at the top left, which acts as violet. It swaps with the gray tile below. That settles the top left corner.",
    ],
    sketches: [{ cells: [4] }, { cells: [0, 4] }, { cells: [0], ghosts: [{ tile: 1 }] }],
  });
});
