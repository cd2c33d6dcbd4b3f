import { availableParallelism, cpus } from "node:os";
import { grouped } from "../src/core/words.ts";
import { askAtlas } from "./atlas.ts";
import { books } from "./book.ts";
import { browserMemory } from "./browser.ts";
import { largeCatalog } from "./catalog.ts";
import { dearestJob, oneBox, palettes, sampleOfParts, scaling } from "./census.ts";
import { contestLoad } from "./contest.ts";
import { growth } from "./growth.ts";
import { generateMarupeke, marupekeSweep } from "./marupeke.ts";
import type { Bench } from "./measure.ts";
import { mineAndGenerate, solveBoxes } from "./morajai.ts";
import { reading } from "./reading.ts";
import { survey } from "./survey.ts";
import { wangSpeed } from "./wang.ts";
import { wangComplexity, wangHardness } from "./wang-difficulty.ts";
import { wangFair, wangRulePairs } from "./wang-fair.ts";

const BENCHES: Readonly<Record<string, Bench>> = {
  marupeke: generateMarupeke,
  sweep: marupekeSweep,
  wang: wangSpeed,
  fair: wangFair,
  pairs: wangRulePairs,
  complexity: wangComplexity,
  hardness: wangHardness,
  morajai: solveBoxes,
  mine: mineAndGenerate,
  survey,
  atlas: askAtlas,
  catalog: largeCatalog,
  contest: contestLoad,
  browser: browserMemory,
  books,
  growth,
  reading,
  box: oneBox,
  palettes,
  scaling,
  job: dearestJob,
  parts: sampleOfParts,
};

const HEADLINES = ["marupeke", "wang", "fair", "morajai", "mine", "box", "palettes", "catalog", "browser"];

function shown(value: number, unit: string | undefined): string {
  const short = (number: number): number => Number(number.toPrecision(3));
  if (unit !== undefined) return `${value < 1000 ? short(value) : grouped(short(value))} ${unit}`.trimEnd();
  return value < 1 ? `${short(value * 1000)} ms` : `${short(value)} s`;
}

const typed = process.argv.slice(2);
const asked = typed.includes("all") ? Object.keys(BENCHES) : typed.length > 0 ? typed : HEADLINES;
if (!asked.every((name) => name in BENCHES)) {
  console.error(`Usage: npm run bench -- [all | ${Object.keys(BENCHES).join(" | ")}]...`);
  process.exit(2);
}
console.log(`${cpus()[0].model}, ${availableParallelism()} threads, Node ${process.version}\n`);
console.log("| Measure | Ours | Baseline | Its figure | Ratio | |\n|---|---|---|---|---|---|");
for (const name of asked) {
  for await (const { what, ours, baseline, theirs, unit, remark = "" } of BENCHES[name]()) {
    const ratio = Number((ours / theirs).toPrecision(2));
    console.log(`| ${[what, shown(ours, unit), baseline, shown(theirs, unit), ratio, remark].join(" | ")} |`);
  }
}
