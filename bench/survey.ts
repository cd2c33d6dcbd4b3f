import { mkdirSync, writeFileSync } from "node:fs";
import * as Plot from "@observablehq/plot";
import { atlas } from "../src/census/atlas/open.ts";
import { census } from "../src/census/census.ts";
import { type Leaf, readFilter } from "../src/census/mine/filter.ts";
import { LEAF_JOB } from "../src/census/mine/leaf-job.ts";
import { listSampledLeaves } from "../src/census/mine/leaves.ts";
import type { BoxTable } from "../src/census/table.ts";
import { toSvg } from "../src/core/picture.ts";
import { Random } from "../src/core/search/random.ts";
import { morajai } from "../src/families/morajai/family.ts";
import { GAME_BOXES } from "../src/families/morajai/game-boxes.ts";
import { TROPES } from "../src/families/morajai/grade/tropes.ts";
import type { MoraJaiGrade, Trope } from "../src/families/morajai/types.ts";
import { openRunner } from "../src/jobs/open-runner.ts";
import { runInOrder } from "../src/jobs/runner.ts";
import { makeChartPicture } from "../src/print/atlas-report.ts";
import { PENS } from "../src/print/charts.ts";
import type { Row } from "./measure.ts";
import { median, rankCorrelation } from "./statistics.ts";

const LEAVES_A_DEPTH = 12;
const FIRST_SHIPPED = 15;

/** The atlas has no shallow leaves, so those come from a census of some random boxes. */
async function leavesOfAllDepths(): Promise<Leaf[]> {
  const random = new Random("survey");
  const fresh: BoxTable[] = [];
  for await (const table of census({
    boxes: Array.from({ length: LEAVES_A_DEPTH }, () => random.below(10_000)),
    sample: 1,
  }))
    fresh.push(table);
  const shallow = listSampledLeaves(fresh, readFilter({ minDepth: 1, maxDepth: FIRST_SHIPPED - 1 }));
  const taken: number[] = [];
  const deep = random.shuffle(listSampledLeaves((await atlas()).tables, readFilter({}))).filter(({ depth }) => {
    taken[depth] = (taken[depth] ?? 0) + 1;
    return taken[depth] <= LEAVES_A_DEPTH;
  });
  return [...shallow, ...deep].sort((a, b) => a.depth - b.depth);
}

function writeChart(grades: readonly MoraJaiGrade[]): void {
  const place = { x: "depth", y: "complexity" };
  const key = (text: string, fill: string, dy: number): Plot.Markish =>
    Plot.text([text], { frameAnchor: "top-left", dx: 10, dy, fill });
  const marks = [
    Plot.dot(
      grades.filter(({ repetitive }) => repetitive),
      { ...place, symbol: "times", r: 2, stroke: PENS[1][0], strokeWidth: 1 },
    ),
    Plot.dot(
      grades.filter(({ repetitive }) => !repetitive),
      { ...place, r: 2.2, fill: PENS[0][0] },
    ),
    Plot.line(grades, Plot.groupX({ y: "median" }, { ...place, stroke: "black" })),
    key("● varied", PENS[0][0], 0),
    key("× repetitive", PENS[1][0], 16),
    key("— median", "black", 32),
  ];
  const options = { x: { label: "Depth" }, y: { label: "Complexity", grid: true, zero: true }, marks };
  const folder = new URL("build/", import.meta.url);
  mkdirSync(folder, { recursive: true });
  const svg = toSvg(makeChartPicture({ title: "Depth and complexity of the census's leaves", options }));
  writeFileSync(new URL("depth-complexity.svg", folder), svg.replace(/(\.\d)\d+/g, "$1"));
}

/** How depth and complexity go together, and how common each trope is. The chart goes to bench/build. */
export async function* survey(): AsyncGenerator<Row> {
  const jobs = (await leavesOfAllDepths()).map((leaf) => ({ leaf, steps: 40_000_000 }));
  const [runner, grades] = [await openRunner({}), [] as MoraJaiGrade[]];
  for await (const { output } of runInOrder(runner, LEAF_JOB, jobs)) if (output) grades.push(output.puzzle.grade);
  await runner.close();
  writeChart(grades);
  const between = (least: number, most: number): MoraJaiGrade[] =>
    grades.filter(({ depth }) => depth >= least && depth <= most);
  const correlation = (some: readonly MoraJaiGrade[]): number =>
    rankCorrelation(
      some.map(({ depth }) => depth),
      some.map(({ complexity }) => complexity),
    );
  const share = (some: readonly MoraJaiGrade[], holds: (grade: MoraJaiGrade) => boolean): number =>
    (100 * some.filter(holds).length) / some.length;
  for (const [least, most] of [
    [1, 84],
    [1, 14],
    [15, 29],
    [30, 49],
    [50, 84],
  ]) {
    const some = between(least, most);
    const remark = `${some.length} leaves, median ${median(some.map(({ complexity }) => complexity))}, ${Math.round(share(some, ({ repetitive }) => repetitive))}% repetitive`;
    yield {
      what: `rank correlation of depth and complexity, depths ${least} to ${most}`,
      ours: correlation(some),
      baseline: "all depths",
      theirs: correlation(grades),
      unit: "",
      remark,
    };
  }
  const game = GAME_BOXES.map((puzzle) => morajai.grader.grade(puzzle)).flatMap((grading) =>
    "grade" in grading ? grading.grade : [],
  );
  for (const trope of Object.keys(TROPES) as Trope[]) {
    const [inGame, shallow, middling, deep] = [game, between(1, 14), between(15, 49), between(50, 84)].map((some) =>
      share(some, ({ tropes }) => tropes.includes(trope)),
    );
    const remark = `${Math.round(inGame)}% of game boxes, ${Math.round(shallow)}% below depth 15`;
    yield {
      what: `${trope}, from depth 50`,
      ours: deep,
      baseline: "depths 15 to 49",
      theirs: middling,
      unit: "%",
      remark,
    };
  }
}
