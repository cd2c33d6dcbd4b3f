import { existsSync, readFileSync } from "node:fs";
import { Random } from "../src/core/search/random.ts";
import type { WangPuzzle } from "../src/families/wang/types.ts";
import { planted } from "./baseline/planted.ts";
import { medianRun, mustAgree, type Row, runCommand, runProgram } from "./measure.ts";
import { rowscan } from "./outside.ts";
import { median } from "./statistics.ts";

/** Brendan Owen's puzzle is not this project's to ship. It is measured where the acceptance cases lie beside the checkout. */
function owensPuzzle(): WangPuzzle | undefined {
  const cases = new URL("../../shared/cases/wang.jsonl", import.meta.url);
  const line =
    existsSync(cases) &&
    readFileSync(cases, "utf8")
      .split("\n")
      .find((text) => text.includes('"Owen set 1 6x6"'));
  return line ? JSON.parse(line).input : undefined;
}

export async function* wangSpeed(): AsyncGenerator<Row> {
  const boards = { "Owen's 6×6": owensPuzzle(), "a planted, framed 6×6": planted(6, 5, new Random(1), true) };
  for (const [name, puzzle] of Object.entries(boards)) {
    if (!puzzle) continue;
    const ours = medianRun(5, () => runCommand(["count", "-", "--json"], JSON.stringify(puzzle)));
    const theirs = medianRun(5, () => rowscan(puzzle));
    mustAgree(name, JSON.parse(ours.stdout).solutions, theirs.counts[0]);
    yield {
      what: `count ${name}`,
      ours: ours.seconds,
      baseline: "rowscan.c",
      theirs: theirs.seconds,
      remark: `${theirs.counts[0]} solutions`,
    };
  }
  const theirs = medianRun(9, () => runProgram(process.execPath, ["-e", "0"])).seconds;
  const requests = {
    "a default 5×5": [],
    "a hard 6×6": ["--size", "6", "--level", "hard"],
    "an expert 5×5 with --effort": ["--level", "expert", "--effort"],
  };
  for (const [name, flags] of Object.entries(requests)) {
    const times = Array.from(
      { length: 9 },
      (_, seed) => runCommand(["generate", "wang", ...flags, "--seed", `${seed}`]).seconds,
    );
    yield {
      what: `make and verify ${name}`,
      ours: median(times),
      baseline: "starting Node",
      theirs,
      remark: `slowest of 9: ${Math.max(...times).toFixed(1)} s`,
    };
  }
}
