import { existsSync, readFileSync } from "node:fs";
import { Random } from "../src/core/search/random.ts";
import type { WangPuzzle } from "../src/families/wang/types.ts";
import { planted } from "./baseline/planted.ts";
import { built, medianRun, mustAgree, type Row, type Run, runCommand, runProgram, timed } from "./measure.ts";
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

const TRIVIAL = '{"family":"wang","width":1,"height":1,"pieces":[{"sides":[0,0,0,0]}]}';
const PLANTED_BOARDS = 200;

/** Counts leave out the time of a trivial one, which is the command's start. */
function* timeCounts(): Generator<Row> {
  const count = (puzzle: string): Run => runCommand(["count", "-", "--json"], puzzle);
  const start = medianRun(9, () => count(TRIVIAL)).seconds;
  const boards = { "Owen's 6×6": owensPuzzle(), "a planted, framed 6×6": planted(6, 5, new Random(1), true) };
  for (const [name, puzzle] of Object.entries(boards)) {
    if (!puzzle) continue;
    const ours = medianRun(5, () => count(JSON.stringify(puzzle)));
    const theirs = medianRun(3, () => rowscan(puzzle));
    mustAgree(name, JSON.parse(ours.stdout).solutions, theirs.counts[0]);
    yield {
      what: `count ${name}`,
      ours: ours.seconds - start,
      baseline: "rowscan.c",
      theirs: theirs.seconds,
      remark: `${theirs.counts[0]} solutions`,
    };
  }
}

async function timeSlowestSolve(): Promise<Row> {
  const { wang } = await built<typeof import("../src/families/wang/index.ts")>("wang.js");
  const times: number[] = [];
  for (let seed = 0; seed < PLANTED_BOARDS; seed++) {
    const puzzle = planted({ width: 10, height: 6 }, 4, new Random(seed), true, 4);
    times.push(await timed(() => mustAgree(`planted board ${seed}`, wang.solve(puzzle).status, "solved")));
  }
  return {
    what: `solve the slowest of ${PLANTED_BOARDS} planted 10×6`,
    ours: Math.max(...times),
    baseline: "their median",
    theirs: median(times),
  };
}

export async function* wangSpeed(): AsyncGenerator<Row> {
  yield* timeCounts();
  yield await timeSlowestSolve();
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
