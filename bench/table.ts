import { availableParallelism, cpus } from "node:os";
import { InputError } from "../src/core/errors.ts";
import { grouped } from "../src/core/words.ts";
import type { Bench, Row } from "./measure.ts";

function shown(value: number, unit: string | undefined): string {
  const short = (number: number): number => Number(number.toPrecision(3));
  if (unit !== undefined) return `${value < 1000 ? short(value) : grouped(short(value))} ${unit}`.trimEnd();
  return value < 1 ? `${short(value * 1000)} ms` : `${short(value)} s`;
}

function formatRow({ what, ours, baseline, theirs, unit, remark = "" }: Row): string {
  const [figure, ratio] = Number.isNaN(theirs) ? [] : [shown(theirs, unit), Number((ours / theirs).toPrecision(2))];
  return `| ${[what, shown(ours, unit), baseline, figure, ratio, remark].join(" | ")} |`;
}

/** Runs the benchmarks that the command line names, or else the headlines, and prints a Markdown table. */
export async function runBenches(
  benches: Readonly<Record<string, Bench>>,
  headlines: readonly string[],
): Promise<void> {
  const typed = process.argv.slice(2);
  const asked = typed.includes("all") ? Object.keys(benches) : typed.length > 0 ? typed : headlines;
  if (!asked.every((name) => name in benches)) {
    console.error(`Usage: npm run bench -- [all | ${Object.keys(benches).join(" | ")}]...`);
    process.exit(2);
  }
  console.log(`${cpus()[0].model}, ${availableParallelism()} threads, Node ${process.version}\n`);
  console.log("| Measure | Ours | Baseline | Its figure | Ratio | |\n|---|---|---|---|---|---|");
  for (const name of asked) {
    try {
      for await (const row of benches[name]()) console.log(formatRow(row));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      console.error(`${name} cannot run here: ${error.message.replace(/, or use ‹.*/, ".")}`);
      process.exitCode = 2;
    }
  }
}
