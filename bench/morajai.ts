import type { MoraJaiGrade } from "../src/families/morajai/types.ts";
import { built, medianRun, mustAgree, type Row, runCommand, runProgram } from "./measure.ts";

const DEEPEST = "O.B/RVR/KWY:Y.OK";
const WORST_UNSOLVABLE = "BOO/GVW/WRP:RKRV";

/** The baseline is `verify`, whose search is a plain breadth-first one over copied boards. */
function againstPlainSearch(what: string, input: string, times: number): Row {
  const ours = medianRun(times, () => runCommand(["solve", "-", "--json"], input));
  const plain = medianRun(Math.min(times, 3), () => runCommand(["verify", "-", "--json", "--timeout", "600"], input));
  return { what, ours: ours.seconds, baseline: "plain search", theirs: plain.seconds, remark: ours.peak };
}

export async function* solveBoxes(): AsyncGenerator<Row> {
  yield {
    what: "solve a small box",
    ours: medianRun(9, () => runCommand(["solve", "Trading Post", "--json"])).seconds,
    baseline: "starting Node",
    theirs: medianRun(9, () => runProgram(process.execPath, ["-e", "0"])).seconds,
  };
  yield againstPlainSearch("solve the 71 game boxes", runCommand(["list", "morajai", "--json"]).stdout, 5);
  yield againstPlainSearch("solve the 84-press box", DEEPEST, 5);
  yield againstPlainSearch("the worst unsolvable box known", WORST_UNSOLVABLE, 1);
}

function timeGenerating(flag: string, value: string, count: number, fits = (_: MoraJaiGrade): boolean => true): Row {
  const made = runCommand([
    "generate",
    "morajai",
    flag,
    value,
    ...`--count ${count} --threads 1 --seed 1 --json`.split(" "),
  ]);
  const grades = made.stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).grade);
  mustAgree(`puzzles of ${flag} ${value}`, grades.filter(fits).length, count);
  return {
    what: `a Mora Jai puzzle of ${flag} ${value}, on one thread`,
    ours: made.seconds / count,
    baseline: "verifying it",
    theirs: runCommand(["verify", "-"], made.stdout).seconds / count,
  };
}

/** The median CPU time, over some seeds, to finish and verify a draft with five `?`. */
async function timeDraft(draft: string): Promise<Row> {
  const { generate } = await built<typeof import("../src/index.ts")>("index.js");
  const times: number[] = [];
  for (let seed = 1; seed <= 15; seed++) {
    const before = process.cpuUsage();
    for await (const { grade } of generate("morajai", { draft, depth: 12, seed })) mustAgree(draft, grade.depth, 12);
    const { user, system } = process.cpuUsage(before);
    times.push((user + system) / 1e6);
  }
  times.sort((a, b) => a - b);
  const remark = `slowest ${times[times.length - 1].toFixed(2)} s`;
  return {
    what: `finish ${draft} at depth 12 (CPU time)`,
    ours: times[7],
    baseline: "the target",
    theirs: 0.5,
    remark,
  };
}

/** The baseline is `verify` of the same puzzles, which is a part of making them. */
export async function* mineAndGenerate(): AsyncGenerator<Row> {
  const runs = [1, 2, 3].map((seed) =>
    runCommand(["mine", "--count", "20", "--min-depth", "25", "--seed", `${seed}`, "--json"]),
  );
  const [, middle, slowest] = runs.sort((a, b) => a.seconds - b.seconds);
  const checked = runCommand(["verify", "-"], middle.stdout);
  mustAgree("mined puzzles", checked.stdout, "Verified.\n".repeat(20));
  const grades = runs.flatMap(({ stdout }) =>
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).grade),
  );
  mustAgree(
    "mined depths and repeats",
    grades.filter(({ depth, repeats }) => depth < 25 || repeats > 0.25),
    [],
  );
  const remark = `slowest ${slowest.seconds.toFixed(1)} s, ${slowest.peak}`;
  yield {
    what: "mine 20 of depth 25 or more",
    ours: middle.seconds,
    baseline: "verifying them",
    theirs: checked.seconds,
    remark,
  };
  for (const draft of ["O?B/???/K?Y:Y.OK", "?O?/B?W/?R?:B", "B?V/K?V/R?W:?V?K"]) yield await timeDraft(draft);
  yield timeGenerating("--depth", "12", 100);
  yield timeGenerating("--level", "expert", 10);
  yield timeGenerating("--depth", "40", 3);
  for (const stars of [1, 2, 3, 4, 5])
    yield timeGenerating("--stars", `${stars}`, stars < 4 ? 100 : 20, (grade) => grade.stars === stars);
  for (const [least, most] of [
    [1, 2],
    [4, 6],
    [20, 30],
    [40, 60],
  ])
    yield timeGenerating("--minutes", `${least}-${most}`, 10, ({ minutes }) => minutes >= least && minutes <= most);
}
