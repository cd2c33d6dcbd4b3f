import fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { applyPress, boxSolvedBy, decodeGoals, PLACES, unpack } from "../../families/morajai/rules.ts";
import { countColors, findObstacle, listDemands } from "../../families/morajai/solve/obstacles.ts";
import { openDatabase } from "../../store/database.ts";
import { METHODS } from "../job.ts";
import { Ledger } from "../ledger.ts";
import { listParts, numberPart } from "../plan/parts.ts";
import { planJobs } from "../plan/plan.ts";
import { ruledOutIn } from "../plan/ruled-out.ts";
import { splitJob } from "../plan/split.ts";
import { readScope } from "../request.ts";
import { runJob, runPackedJob } from "./job.ts";

const LIST_BELOW = 40;

/** Every state of a palette, with the indexes of the states that have a press to it. */
function wholeGraph(palette) {
  const states = PLACES.reduce((some) => some.flatMap((state) => palette.map((color) => state * 10 + color)), [0]);
  const index = new Map(states.map((state, k) => [state, k]));
  const into = states.map(() => []);
  const solves = states.map((state, k) => {
    const tiles = unpack(state);
    for (const place of PLACES) into[index.get(applyPress(state, tiles, place))].push(k);
    return boxSolvedBy(tiles);
  });
  const mixes = states.map((state) => countColors(unpack(state)).join(""));
  return { states, into, solves, mixes };
}

/** A box's table, straight from the definitions. */
function bruteForce({ states, into, solves, mixes }, box) {
  const depthOf = solves.map((solved) => (solved === box ? 0 : -1));
  const queue = depthOf.flatMap((depth, k) => (depth === 0 ? k : []));
  const [depths, leafStates] = [[], []];
  for (const k of queue) {
    const depth = depthOf[k];
    for (const from of into[k]) {
      if (depthOf[from] >= 0) continue;
      depthOf[from] = depth + 1;
      queue.push(from);
    }
    depths[depth] = (depths[depth] ?? 0) + 1;
    leafStates[depth] ??= [];
    if (depth > 0 && !into[k].some((from) => depthOf[from] === depth + 1)) leafStates[depth].push(states[k]);
  }
  const short = leafStates.flatMap((leaves, depth) =>
    leaves.length > 0 && leaves.length < LIST_BELOW ? [[depth, leaves.sort((a, b) => a - b)]] : [],
  );
  return {
    solvableMixes: Array.from(new Set(queue.map((k) => mixes[k])), (mix) => Array.from(mix, Number)),
    leafStates,
    depths,
    leaves: leafStates.map(({ length }) => length),
    listed: Object.fromEntries(short),
  };
}

async function tablesOf(scope, method, arrange = (jobs) => jobs) {
  const ledger = await Ledger.open(openDatabase(":memory:"), scope, false);
  for (const job of arrange(planJobs(scope, listParts(scope.palette), method)))
    await ledger.record(job, runPackedJob(job));
  const tables = [];
  for await (const table of ledger.tables()) tables.push(table);
  return tables;
}

// Together these have every colour, and blue beside every colour that it can copy.
describe.each(["0134 (slow)", "0489 (slow)", "138", "258", "678", "367", "048", "289", "357", "19", "5"])(
  "over the palette %s",
  (name) => {
    const [colors] = name.split(" ");
    const all = readScope({ colors: [colors], listBelow: LIST_BELOW, sample: 3 });
    const scope = { ...all, boxes: all.boxes.filter((_, k) => colors.length < 4 || k % 21 === 0) };
    let expected = [];
    beforeAll(() => {
      const graph = wholeGraph(scope.palette);
      expected = scope.boxes.map((box) => bruteForce(graph, box));
    });

    test.each(METHODS)("the %s method matches brute force", async (method) => {
      const tables = await tablesOf(scope, method);
      const shown = ({ depths, leaves, listed }) => ({ depths, leaves, listed });
      expect(tables.map(shown)).toEqual(expected.map(shown));
      tables.forEach(({ sampled }, k) => {
        const deep = [...expected[k].leafStates.entries()].filter(([depth, { length }]) => depth >= 3 && length > 0);
        expect(Object.keys(sampled).map(Number)).toEqual(deep.map(([depth]) => depth));
        expect(deep.filter(([depth, leaves]) => !leaves.includes(sampled[depth]))).toEqual([]);
      });
    });

    test("no solvable state is ruled out", () => {
      scope.boxes.forEach((box, k) => {
        const demands = listDemands(decodeGoals(box));
        expect(expected[k].solvableMixes.filter((counts) => findObstacle(demands, counts))).toEqual([]);
      });
    });
  },
);

test("the methods agree on a full part, and no solvable state of it is ruled out (slow)", () => {
  const scope = readScope({ boxes: [1049, 2222, 1255, 2562], list: true });
  const [backward, shared] = METHODS.map((method) => {
    const { tallies, lists } = runJob({ ...scope, method, part: 143 });
    return [tallies, lists.map((list) => ({ ...list, states: list.states.sort() }))].map((rows) =>
      rows.sort((a, b) => a.box - b.box),
    );
  });
  expect(backward).toEqual(shared);
  const part = listParts(scope.palette)[143];
  expect(backward[0].map(({ box }) => box)).toEqual([1255, 2222, 2562]);
  for (const { box, depths } of backward[0]) {
    expect(depths.reduce((a, b) => a + b) + ruledOutIn(part)(box)).toBeLessThanOrEqual(part.states);
  }
});

test("the methods agree where red, white and blue all meet (slow)", async () => {
  const scope = readScope({ colors: ["01348"], boxes: [1818, 0, 3344, 8888], list: true, sample: 2 });
  const tables = await tablesOf(scope, "backward");
  expect(tables).toEqual(await tablesOf(scope, "shared"));
  expect(tables[1]).toMatchObject({ box: "1818", solvable: 837_700, maxDepth: 18 });
});

test("findings merge to the same tables in any order, even if given twice", async () => {
  const scope = readScope({ colors: ["2578"], boxes: [2578, 7777], listBelow: 300, sample: 2 });
  const tables = await tablesOf(scope, "backward");
  expect(await tablesOf(scope, "backward", (parts) => [...parts.toReversed(), ...parts])).toEqual(tables);
});

test("split jobs give the same tables, even when they overlap or take turns on a thread (slow)", async () => {
  const scope = readScope({ colors: ["3679"], listBelow: 30, sample: 4 });
  const split = (jobs, pieces) => jobs.flatMap((job) => splitJob({ ...job, pieces }));
  const tables = await tablesOf(scope, "shared");
  const arrange = (jobs) => {
    const [thirds, fifths] = [split(jobs, 3), split(jobs, 5)];
    expect([thirds.length, fifths.length]).toEqual([3 * jobs.length, 5 * jobs.length]);
    return [...fifths.filter((_, k) => k % 2), ...thirds];
  };
  expect(await tablesOf(scope, "shared", arrange)).toEqual(tables);
});

test("the shared method lists and samples leaves past depth 63, where a lane's top bit is set (slow)", () => {
  const part = numberPart(countColors(unpack(947989473)));
  const job = { ...readScope({ colors: ["034789"], boxes: [4479], listBelow: 50, sample: 60 }), part };
  const { tallies, lists } = runJob({ ...job, method: "shared" });
  expect(tallies).toEqual(runJob({ ...job, method: "backward" }).tallies);
  expect(tallies[0].picks[66]).toBeDefined();
  expect(lists.find(({ depth }) => depth === 66).states).toContain(947989473);
});

test("the 162 parts cover every state, and no press leaves one", () => {
  const parts = listParts(readScope({}).palette);
  expect([parts.length, parts.reduce((sum, { states }) => sum + states, 0)]).toEqual([162, 1e9]);
  const partAt = (state) => numberPart(countColors(unpack(state)));
  fc.assert(
    fc.property(fc.nat(1e9 - 1), (state) =>
      PLACES.every((place) => partAt(applyPress(state, unpack(state), place)) === partAt(state)),
    ),
    { numRuns: 20_000 },
  );
});
