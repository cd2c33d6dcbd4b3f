import { expect, test } from "vitest";
import { gradeLeaf } from "../src/census/mine/grade-leaf.ts";
import { huntLeaves } from "../src/census/mine/shallow-leaves.ts";
import { listParts } from "../src/census/plan/parts.ts";
import { readStoredLeaves, restoreLeaf, SHALLOW_FILE } from "../src/census/tropes/stored.ts";
import { Budget } from "../src/core/search/budget.ts";
import { Random } from "../src/core/search/random.ts";
import { encodeGoals, encodeState, makePuzzle, unpack } from "../src/families/morajai/rules.ts";
import { listPredecessors } from "../src/families/morajai/solve/predecessors.ts";
import { FIRST_HOPEFUL_SLOT, SLOT_COUNT } from "../src/families/morajai/solve/ranking.ts";
import { fewestPresses } from "../src/verify/morajai/search.ts";
import { morajaiVerifier } from "../src/verify/morajai/verifier.ts";
import { call } from "./call.ts";
import { run } from "./command.ts";

const ALL_COLORS = [...Array(10).keys()];
const stored = await readStoredLeaves(SHALLOW_FILE);

/** By the verifier's search. */
function expectLeaf({ box, state, depth }) {
  const findDepth = (start) => {
    const { tiles, goals } = makePuzzle(box, start);
    return fewestPresses(tiles, goals, new Budget());
  };
  expect(findDepth(state)).toBe(depth);
  expect(listPredecessors(state).filter((before) => findDepth(before) > depth)).toEqual([]);
}

test("the largest closed part fits the search's slots", () => {
  const largest = Math.max(...listParts(ALL_COLORS).map(({ states }) => states));
  expect(FIRST_HOPEFUL_SLOT + largest).toBeLessThanOrEqual(SLOT_COUNT);
});

test("the shipped shallow leaves fill each depth, and a seeded handful are leaves that grade as stored", () => {
  for (let depth = 6; depth <= 14; depth++) expect(stored.filter((leaf) => leaf.depth === depth)).toHaveLength(400);
  expect(stored.map(restoreLeaf).every(({ puzzle, dullest }) => morajaiVerifier.isSolution(puzzle, dullest))).toBe(
    true,
  );
  for (const leaf of new Random("shallow").shuffle([...stored]).slice(0, 6)) {
    expectLeaf(leaf);
    expect(JSON.stringify(restoreLeaf(leaf))).toBe(JSON.stringify(gradeLeaf(leaf)));
  }
});

test("a hunt finds leaves of the boxes, depths and colours that it is asked for", () => {
  const hunt = { boxes: [7777, 2332], minDepth: 5, maxDepth: 7, needed: [1, 4], palette: [0, 1, 2, 3, 4, 7, 8] };
  const leaves = [1, 2, 3, 4, 5].flatMap((seed) => huntLeaves({ ...hunt, seed }));
  expect(leaves.length).toBeGreaterThan(2);
  for (const leaf of leaves) {
    expectLeaf(leaf);
    expect(hunt.boxes).toContain(leaf.box);
    expect([5, 6, 7]).toContain(leaf.depth);
    expect([...unpack(leaf.state)]).toEqual(expect.arrayContaining(hunt.needed));
    expect(hunt.palette).toEqual(expect.arrayContaining([...unpack(leaf.state)]));
  }
});

test("an ordinary shallow request is met from the shipped leaves", async () => {
  const { json } = await call("mine --tropes bait --min-depth 6 --max-depth 10 --count 3 --seed 1 --json");
  const seeds = stored.filter(({ depth }) => depth <= 10).map(({ box, state }) => `leaf-${box}-${state}`);
  expect(json.filter(({ seed, grade }) => seeds.includes(seed) && grade.tropes.includes("bait"))).toHaveLength(3);
});

test("a narrow one is searched for, with no census, and alike on any number of threads", async () => {
  const flags = "mine --goals yellow --min-depth 6 --max-depth 7 --count 2 --pool 10 --seed 1 --json".split(" ");
  const { json, stdout, stderr } = await call([...flags, "--threads", "1"]);
  expect([json.length, stderr]).toEqual([2, expect.not.stringMatching(/afresh/)]);
  expect(run([...flags, "--threads", "2"]).stdout).toBe(stdout);
  for (const { goals, tiles, depth } of json) expectLeaf({ box: encodeGoals(goals), state: encodeState(tiles), depth });
});
