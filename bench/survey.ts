import { mkdirSync, writeFileSync } from "node:fs";
import * as Plot from "@observablehq/plot";
import { gradedLeaves, type WeightedLeaf } from "../src/census/tropes/leaves.ts";
import { toSvg } from "../src/core/picture.ts";
import { grouped, percent } from "../src/core/words.ts";
import { morajai } from "../src/families/morajai/family.ts";
import { GAME_BOXES } from "../src/families/morajai/game-boxes.ts";
import { TROPE_NAMES } from "../src/families/morajai/grade/tropes.ts";
import type { MoraJaiGrade } from "../src/families/morajai/types.ts";
import { makeChartPicture } from "../src/print/atlas-report.ts";
import { PENS } from "../src/print/charts.ts";
import type { Row } from "./measure.ts";
import { median, rankCorrelation } from "./statistics.ts";

const BANDS = [
  [15, 24],
  [25, 44],
  [45, 84],
];
/** A depth with fewer graded leaves is drawn as dots, since its percentiles would mean little. */
const MIN_FOR_PERCENTILES = 20;

function writeChart(grades: readonly MoraJaiGrade[], game: readonly MoraJaiGrade[]): void {
  const place = { x: "depth", y: "complexity" };
  const [[blue], [orange]] = PENS;
  const counts: number[] = [];
  for (const { depth } of grades) counts[depth] = (counts[depth] ?? 0) + 1;
  const common = grades.filter(({ depth }) => counts[depth] >= MIN_FOR_PERCENTILES).sort((a, b) => a.depth - b.depth);
  const rare = grades.filter(({ depth }) => counts[depth] < MIN_FOR_PERCENTILES);
  const band = (y1: "min" | `p${"05" | "25"}`, y2: "max" | `p${"75" | "95"}`): Plot.Markish =>
    Plot.areaY(common, Plot.groupX({ y1, y2 }, { ...place, fill: blue, fillOpacity: 0.2 }));
  const key = (text: string, fill: string, dy: number): Plot.Markish =>
    Plot.text([text], { frameAnchor: "bottom-right", dx: -10, dy, fill });
  const marks = [
    band("min", "max"),
    band("p05", "p95"),
    band("p25", "p75"),
    Plot.line(common, Plot.groupX({ y: "median" }, { ...place, stroke: "black" })),
    Plot.dot(rare, { ...place, r: 1.6, fill: blue }),
    Plot.dot(game, { ...place, symbol: "times", r: 2, stroke: orange, strokeWidth: 1 }),
    key("Leaves: the median, and bands of 50%, 90% and all. Dots where they are few", blue, -22),
    key("× the game's boxes", orange, -6),
  ];
  const options = { x: { label: "Depth", zero: true }, y: { label: "Complexity", grid: true, zero: true }, marks };
  const folder = new URL("build/", import.meta.url);
  mkdirSync(folder, { recursive: true });
  const svg = toSvg(makeChartPicture({ title: `Depth and complexity of ${grouped(grades.length)} leaves`, options }));
  writeFileSync(new URL("depth-complexity.svg", folder), svg.replace(/(\.\d)\d+/g, "$1"));
}

function correlate(grades: readonly MoraJaiGrade[]): number {
  return rankCorrelation(
    grades.map(({ depth }) => depth),
    grades.map(({ complexity }) => complexity),
  );
}

function findShare(grades: readonly MoraJaiGrade[], holds: (grade: MoraJaiGrade) => boolean): number {
  return grades.filter(holds).length / grades.length;
}

function sumWeights(leaves: readonly WeightedLeaf[], power = 1): number {
  return leaves.reduce((sum, { weight }) => sum + weight ** power, 0);
}

/** How depth and complexity go together in the shipped grades, and how common each trope is. The chart goes to bench/build. */
export async function* survey(): AsyncGenerator<Row> {
  const leaves = await gradedLeaves();
  const grades = leaves.map(({ grade }) => grade);
  const game = GAME_BOXES.map((puzzle) => morajai.grader.grade(puzzle)).flatMap((grading) =>
    "grade" in grading ? grading.grade : [],
  );
  writeChart(grades, game);
  const bands = BANDS.map(([least, most]) => grades.filter(({ depth }) => depth >= least && depth <= most));
  const overall = correlate(grades);
  for (const [k, some] of [grades, ...bands].entries()) {
    const repetitive = percent(findShare(some, (grade) => grade.repetitive));
    yield {
      what: `rank correlation of depth and complexity, depths ${BANDS[k - 1]?.join(" to ") ?? "from 15"}`,
      ours: k === 0 ? overall : correlate(some),
      baseline: "from depth 15",
      theirs: overall,
      unit: "",
      remark: `${some.length} leaves, median ${median(some.map(({ complexity }) => complexity))}, ${repetitive} repetitive`,
    };
  }
  yield {
    what: "Kish's effective size of the weighted sample",
    ours: sumWeights(leaves) ** 2 / sumWeights(leaves, 2),
    baseline: "graded",
    theirs: leaves.length,
    unit: "leaves",
  };
  for (const trope of TROPE_NAMES) {
    const holds = (grade: MoraJaiGrade): boolean => grade.tropes.includes(trope);
    const byDepth = bands.map((some, k) => `${percent(findShare(some, holds))} at ${BANDS[k].join("-")}`);
    yield {
      what: `${trope}, in the atlas`,
      ours: 100 * findShare(grades, holds),
      baseline: "in the census, by weight",
      theirs: (100 * sumWeights(leaves.filter(({ grade }) => holds(grade)))) / sumWeights(leaves),
      unit: "%",
      remark: `${byDepth.join(", ")}, ${percent(findShare(game, holds))} of the game`,
    };
  }
}
