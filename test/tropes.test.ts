import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parquetReadObjects } from "hyparquet";
import { expect, test } from "vitest";
import { atlas, gradedLeaves, tropeShares } from "../src/census/index.ts";
import { gradeLeaf } from "../src/census/mine/grade-leaf.ts";
import { drawEvenly } from "../src/census/tropes/draw.ts";
import { findWilsonInterval } from "../src/census/tropes/shares.ts";
import { readStoredLeaves, restoreLeaf } from "../src/census/tropes/stored.ts";
import { Random } from "../src/core/search/random.ts";
import { morajaiVerifier } from "../src/verify/morajai/verifier.ts";
import { call } from "./call.ts";
import { scratch } from "./command.ts";

const stored = await readStoredLeaves();
const leaves = await gradedLeaves();

test("the graded leaves are the whole even draw, and their weights add up to about the census's leaves", async () => {
  const { tables } = await atlas();
  const describe = ({ box, state, depth, weight }) => `${box} ${state} ${depth} ${weight}`;
  expect(stored.length).toBeGreaterThan(10_000);
  expect(stored.map(describe).join()).toBe(drawEvenly(tables).map(describe).join());
  const total = tables.flatMap((table) => table.leaves.slice(15)).reduce((sum, count) => sum + count);
  expect(Math.abs(stored.reduce((sum, { weight }) => sum + weight, 0) / total - 1)).toBeLessThan(0.15);
});

test("a seeded handful grade as they are stored, or else `npm run grades` is due", () => {
  for (const leaf of new Random("regrade").shuffle([...stored]).slice(0, 8))
    expect(JSON.stringify(restoreLeaf(leaf))).toBe(JSON.stringify(gradeLeaf(leaf)));
});

test("every stored solution solves its leaf", () => {
  expect(leaves.filter((leaf) => !morajaiVerifier.isSolution(leaf, leaf.solution))).toEqual([]);
});

test("each of the last eleven tropes marks from a tenth of the leaves to half", async () => {
  const shares = (await tropeShares()).slice(11);
  expect(shares).toHaveLength(11);
  expect(shares.filter(({ share }) => share < 0.1 || share > 0.5)).toEqual([]);
});

test("a group's counts are those of its leaves, and grouping by depth leaves nothing unexplained", async () => {
  const chosen = leaves.filter(({ goals, depth }) => depth <= 30 && !goals.includes("pink") && goals[0] === "black");
  const shares = await tropeShares({ tropes: "conveyor,bait", without: "pink", maxDepth: 30, group: "corner" });
  expect(shares.find(({ group }) => group === "black top left")).toMatchObject({
    leaves: chosen.length,
    matches: chosen.filter(({ grade }) => grade.tropes.includes("conveyor") && grade.tropes.includes("bait")).length,
  });
  const lows = shares.slice(1).map(({ low }) => low);
  expect(lows).toEqual(lows.toSorted((a, b) => b - a));
  for (const { share, expected } of await tropeShares({ tropes: ["tour"], group: "depth" }))
    expect(expected).toBeCloseTo(share, 9);
});

test.each([
  { matches: 0, trials: 20, low: 0, high: 0.1611 },
  { matches: 81, trials: 263, low: 0.2553, high: 0.3662 },
])("Wilson's interval for $matches of $trials", ({ matches, trials, low, high }) => {
  expect(findWilsonInterval(matches, trials)).toEqual({ low: expect.closeTo(low, 3), high: expect.closeTo(high, 3) });
});

test.each([
  [{ tropes: "convayor" }, /conveyor/],
  [{ group: "set" }, /name .*tropes/],
  [{ tropes: "bait", group: "shape" }, /cannot be/],
  [{ minDepth: 30, maxDepth: 20 }, /is above/],
  [{ colour: "red" }, /no option/],
])("%j is refused", (options, says) => expect(tropeShares(options)).rejects.toThrow(says));

test("the command ranks groups as the library does, and writes the leaves as a table", async () => {
  expect((await call("atlas --tropes conveyor --group set --top 3 --json")).json).toEqual(
    await tropeShares({ tropes: "conveyor", group: "set", top: 3 }),
  );
  const { json } = await call("atlas --graded --tropes forge --min-depth 55 --json -o graded.parquet");
  const file = new Uint8Array(readFileSync(join(scratch, "graded.parquet"))).buffer;
  expect(json).toEqual(leaves.filter(({ depth, grade }) => depth >= 55 && grade.tropes.includes("forge")));
  expect(await parquetReadObjects({ file })).toMatchObject(
    json.map(({ box, grade }) => ({ box, forge: true, trap: grade.traps > 0, complexity: grade.complexity })),
  );
  expect(await call(["atlas", "--graded", "--max-depth", "14"])).toMatchObject({ status: 1, stdout: "" });
});

test("mine takes stored grades, keeps to the tropes asked for, and gives other puzzles for another seed", async () => {
  const flags = "mine --count 2 --max-depth 24 --tropes bait --ban whirl --threads 1 --json --seed".split(" ");
  const [one, other] = [(await call([...flags, "1"])).json, (await call([...flags, "2"])).json];
  const grades = new Map(leaves.map(({ grade }) => [grade.fingerprint, grade]));
  expect(one.map(({ tiles }) => tiles)).not.toEqual(other.map(({ tiles }) => tiles));
  for (const { grade } of [...one, ...other]) {
    expect(grade).toEqual(grades.get(grade.fingerprint));
    expect(grade.tropes.filter((trope) => trope === "bait" || trope === "whirl")).toEqual(["bait"]);
  }
});
