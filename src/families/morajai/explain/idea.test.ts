import { expect, test } from "vitest";
import { Budget } from "../../../core/search/budget.ts";
import { Random } from "../../../core/search/random.ts";
import { parsePuzzle } from "../../../index.ts";
import { afterPress, isSolved } from "../../../verify/morajai/rules.ts";
import { morajai } from "../family.ts";
import { proveLandmarks } from "./landmarks.ts";
import { PLACE_NAMES } from "./place-words.ts";

// The oracle reads each claim from its words, and searches with the verifier's rules and no pruning.

const CELLS = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const CORNERS = [0, 2, 8, 6];
const PALETTES = [
  "gray white red black",
  "gray white blue yellow",
  "orange yellow violet green",
  "orange blue black red",
  "gray pink orange violet",
  "gray white orange blue",
].map((names) => names.split(" "));
const BOXES_A_PALETTE = 10;
const MAX_ORACLE_STATES = 2500;

const count = (board, color) => board.filter((tile) => tile === color).length;

/** A test of a press, from an action's words. */
function readAction(text, goals) {
  const acting = (board, cell) => (board[cell] === "blue" ? board[4] : board[cell]);
  const readers = {
    "make more (\\w+)": (color) => (board, _, next) => count(next, color) > count(board, color),
    "turn (\\w+) into (\\w+)": (from, to) => (board, cell, next) =>
      ["red", "white", "orange"].includes(acting(board, cell)) &&
      CELLS.some((k) => board[k] === from && next[k] === to),
    "have blue copy (\\w+)": (role) => (board, cell) => board[cell] === "blue" && board[4] === role,
    "give up the (.*) corner": (name) => (board, _, next) => {
      const corner = PLACE_NAMES.indexOf(name);
      return board[corner] === goals[CORNERS.indexOf(corner)] && next[corner] !== board[corner];
    },
    "press black in the (\\w+) row": (row) => (board, cell) =>
      board[cell] === "black" && ["top", "middle", "bottom"][Math.floor(cell / 3)] === row,
    "press (\\w+) (?:at|in) the (.*)": (color, name) => (board, cell) =>
      board[cell] === color && PLACE_NAMES[cell] === name,
  };
  const [pattern, read] = Object.entries(readers).find(([words]) => new RegExp(`^${words}$`).test(text));
  return read(...new RegExp(pattern).exec(text).slice(1));
}

/** Every board that can be reached while `keeps` holds, with how many of the actions are done, nearest first. */
function explore(tiles, actions = [], keeps = () => true) {
  const reached = new Map([[`${tiles} 0`, { board: tiles, done: 0, presses: 0 }]]);
  for (const { board, done, presses } of reached.values()) {
    if (actions.length === 0 && reached.size > MAX_ORACLE_STATES) return undefined;
    for (const cell of CELLS) {
      const next = afterPress(board, cell);
      const node = { board: next, done: done + Number(actions[done]?.(board, cell, next) ?? 0), presses: presses + 1 };
      if (keeps(node) && !reached.has(`${next} ${node.done}`)) reached.set(`${next} ${node.done}`, node);
    }
  }
  return [...reached.values()];
}

/** The fewest presses of a solution that does not do these actions in order. */
function countPressesAvoiding({ tiles, goals }, actions) {
  const tests = actions.map(({ text }) => readAction(text, goals));
  const nodes = explore(tiles, tests, ({ done }) => done < tests.length);
  return nodes.find(({ board }) => isSolved(board, goals))?.presses ?? Infinity;
}

/** Boxes whose goals are the corners of a far board, among few enough states for the oracle. */
function drawBoxes(palette) {
  const [random, boxes] = [new Random(...palette), []];
  while (boxes.length < BOXES_A_PALETTE) {
    const tiles = CELLS.map(() => random.pick(palette));
    const ends = explore(tiles)?.map(({ board }) => CORNERS.map((corner) => board[corner]));
    // Every other box has goals that the start is two tiles short of, so that colours must change in some order.
    const isShort = (end) => end.some((color) => count(end, color) > count(tiles, color) + 1);
    const goals = ends?.findLast((end) => boxes.length % 2 === 0 || isShort(end));
    if (goals && !isSolved(tiles, goals)) boxes.push({ format: "puzzlewright/1", family: "morajai", tiles, goals });
  }
  return boxes;
}

test("brute force bears out every landmark, and every press that is said to have no way back (slow)", () => {
  const claims = { inOrder: 0, always: 0, shortest: 0, avoidable: 0, irreversible: 0 };
  for (const puzzle of PALETTES.flatMap(drawBoxes)) {
    const name = morajai.notation.format(puzzle, "letters", {}, []);
    const { solution } = morajai.solve(puzzle);
    const { inOrder, always, shortest } = proveLandmarks(puzzle, new Budget());
    for (const actions of [inOrder, ...always.map((action) => [action])].filter(({ length }) => length > 0))
      expect(countPressesAvoiding(puzzle, actions), `${name} ${actions.map(({ text }) => text)}`).toBe(Infinity);
    for (const action of shortest) {
      const presses = countPressesAvoiding(puzzle, [action]);
      expect(presses, `${name} ${action.text}`).toBeGreaterThan(solution.length);
      claims.avoidable += Number(presses < Infinity);
    }
    const boardAfter = (presses) =>
      solution.slice(0, presses).reduce((at, tile) => afterPress(at, tile - 1), puzzle.tiles);
    for (const { text, first, length } of morajai.phases(puzzle, solution)) {
      if (!text.includes("no way back")) continue;
      const later = explore(boardAfter(first + length)).map(({ board }) => `${board}`);
      expect(later.includes(`${boardAfter(first)}`), `${name} ${text}`).toBe(false);
      claims.irreversible++;
    }
    claims.inOrder += Number(inOrder.length > 1);
    claims.always += always.length;
    claims.shortest += shortest.length;
  }
  for (const [kind, made] of Object.entries(claims)) expect(made, kind).toBeGreaterThan(5);
});

test("the idea of a box is told before its presses, and its phases end at the landmarks", () => {
  const puzzle = parsePuzzle("B.V/KOV/RYW:.VKK");
  expect(morajai.idea(puzzle)).toEqual([
    {
      scope: "every",
      text: "The goals need 2 black tiles, and the box has 1. Every solution must turn blue into gray, then make more white, then turn white into black.",
    },
    {
      scope: "shortest",
      text: "Every shortest solution must also turn orange into violet, give up the top right corner, and have blue copy black.",
    },
  ]);
  expect(morajai.phases(puzzle, morajai.solve(puzzle).solution).map(({ text }) => text)).toEqual([
    "Turn orange into violet (no way back): 4 1 5 4",
    "Turn blue into gray (no way back): 2 6 6 4 5 9",
    "Make more white: 6 1 6",
    "Turn white into black (no way back), and settle the top left and top right corners: 3 1 7",
    "Settle the bottom right and bottom left corners: 9 9",
  ]);
});

test.each([
  { why: "is unsolvable", box: "YYY/YYY/YYY:P", steps: 1000 },
  { why: "is solved already", box: "YYY/YYY/YYY:Y", steps: 1000 },
  { why: "outlasts the budget", box: "B.V/KOV/RYW:.VKK", steps: 10 },
])("nothing is claimed of a box that $why", ({ box, steps }) => {
  expect(morajai.idea(parsePuzzle(box), new Budget({ steps }))).toEqual([]);
});
