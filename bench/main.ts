import { availableParallelism, cpus } from "node:os";
import { oneBox, palettes, sampleOfParts } from "./census.ts";
import { generateMarupeke, marupekeSweep } from "./marupeke.ts";
import type { Bench } from "./measure.ts";
import { solveBoxes } from "./morajai.ts";

const BENCHES: Readonly<Record<string, Bench>> = {
  marupeke: generateMarupeke,
  sweep: marupekeSweep,
  morajai: solveBoxes,
  box: oneBox,
  palettes,
  parts: sampleOfParts,
};

const time = (seconds: number): string =>
  seconds < 1 ? `${Number((seconds * 1000).toPrecision(3))} ms` : `${Number(seconds.toPrecision(3))} s`;

const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHES);
if (!asked.every((name) => name in BENCHES)) {
  console.error(`Usage: npm run bench -- [${Object.keys(BENCHES).join(" | ")}]...`);
  process.exit(2);
}
console.log(`${cpus()[0].model}, ${availableParallelism()} threads, Node ${process.version}\n`);
console.log("| Measure | Time | Baseline | Its time | Ratio | |\n|---|---|---|---|---|---|");
for (const name of asked) {
  for await (const { what, seconds, baseline, baselineSeconds, remark = "" } of BENCHES[name]()) {
    const ratio = Number((seconds / baselineSeconds).toPrecision(2));
    console.log(`| ${[what, time(seconds), baseline, time(baselineSeconds), ratio, remark].join(" | ")} |`);
  }
}
