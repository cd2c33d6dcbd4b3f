import { readStoredLeaves } from "../src/census/tropes/stored.ts";
import { Random } from "../src/core/search/random.ts";
import { makePuzzle } from "../src/families/morajai/rules.ts";
import type { MoraJaiGrade, MoraJaiPuzzle } from "../src/families/morajai/types.ts";
import { built, compile, medianRun, mustAgree, type Row, runCommand, runProgram, timed } from "./measure.ts";
import { importReleased, RELEASED, releasedFile } from "./released.ts";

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

function solveBesideC(): Row {
  const [program, numbers] = [compile("solve"), runCommand(["convert", WORST_UNSOLVABLE, "--to", "state"]).stdout];
  const ours = medianRun(5, () => runCommand(["solve", WORST_UNSOLVABLE, "--json"]));
  const plain = medianRun(5, () => runProgram(program, numbers.trim().split(" ")));
  mustAgree(WORST_UNSOLVABLE, JSON.parse(ours.stdout).status === "unsolvable", plain.stdout.startsWith("-1 "));
  const what = `solve ${WORST_UNSOLVABLE}, whole process`;
  return { what, ours: ours.seconds, baseline: "solve.c", theirs: plain.seconds, remark: ours.peak };
}

const LEAVES_TO_GRADE = 400;

/** The last release lists some of its tropes apart, as `sharpTropes`. */
type AnyGrade = MoraJaiGrade & { readonly sharpTropes?: MoraJaiGrade["tropes"] };
type Grader = { familyNamed(name: string): { grader: { grade(puzzle: MoraJaiPuzzle): { grade: AnyGrade } } } };

/** The two take turns, leaf by leaf, so that both meet the same machine. */
async function gradeBesideRelease(): Promise<Row> {
  const leaves = new Random("bench").shuffle(await readStoredLeaves()).slice(0, LEAVES_TO_GRADE);
  const libraries = [await built<Grader>("index.js"), await importReleased<Grader>("dist/index.js")];
  const seconds = [0, 0];
  for (const { box, state } of leaves) {
    const grades: AnyGrade[] = [];
    for (const [k, { familyNamed }] of libraries.entries())
      seconds[k] += await timed(() => grades.push(familyNamed("morajai").grader.grade(makePuzzle(box, state)).grade));
    const [ours, theirs] = grades.map(({ tropes, sharpTropes = [], ...parts }) => [
      [...tropes, ...sharpTropes].sort(),
      Object.entries(parts).sort(),
    ]);
    mustAgree(`the grade of ${box} ${state}`, ours, theirs);
  }
  const [ours, theirs] = seconds.map((total) => total / LEAVES_TO_GRADE);
  return { what: `grade a leaf, the mean of ${LEAVES_TO_GRADE}`, ours, baseline: RELEASED, theirs };
}

/** The two choose among different leaves, so the check is that each gives three verified puzzles that fit. */
function mineBesideRelease(): Row {
  const request = "mine --tropes bait --min-depth 6 --max-depth 10 --count 3";
  const flags = `${request} --seed 1 --json`.split(" ");
  const runs = [
    medianRun(3, () => runCommand(flags)),
    runProgram(process.execPath, [releasedFile("dist/cli.js"), ...flags]),
  ];
  const complexities = runs.map(({ stdout }) => {
    mustAgree("mined puzzles", runCommand(["verify", "-"], stdout).stdout, "Verified.\n".repeat(3));
    const grades = readGrades(stdout).filter(
      ({ depth, tropes, sharpTropes = [] }) =>
        depth >= 6 && depth <= 10 && [...tropes, ...sharpTropes].includes("bait"),
    );
    mustAgree("mined depths and tropes", grades.length, 3);
    return (grades.reduce((sum, { complexity }) => sum + complexity, 0) / 3).toFixed(1);
  });
  const remark = `mean complexity ${complexities.join(" beside ")}`;
  return { what: request, ours: runs[0].seconds, baseline: RELEASED, theirs: runs[1].seconds, remark };
}

export async function* solveGradeAndMine(): AsyncGenerator<Row> {
  yield solveBesideC();
  yield await gradeBesideRelease();
  yield mineBesideRelease();
}

function readGrades(lines: string): AnyGrade[] {
  return lines
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).grade);
}

function timeGenerating(flag: string, value: string, count: number, fits = (_: MoraJaiGrade): boolean => true): Row {
  const made = runCommand([
    "generate",
    "morajai",
    flag,
    value,
    ...`--count ${count} --threads 1 --seed 1 --json`.split(" "),
  ]);
  const grades = readGrades(made.stdout);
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
  const grades = runs.flatMap(({ stdout }) => readGrades(stdout));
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
