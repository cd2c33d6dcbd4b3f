import { Random } from "../src/core/search/random.ts";
import { grouped } from "../src/core/words.ts";
import { orientations } from "../src/families/wang/symmetry/transform.ts";
import { planted } from "./baseline/planted.ts";
import { UNRULY } from "./marupeke.ts";
import { medianRun, mustAgree, type Row, runCommand, runProgram } from "./measure.ts";
import { RELEASED, releasedFile } from "./released.ts";

// Whole commands that people wait for: a large batch, and counts of very many solutions.

const BATCH = "generate marupeke --size 10 --level medium --count 2000 --seed 1 --threads 1 --json".split(" ");
const COUNT = "count - --limit 1000000000 --timeout 600 --json".split(" ");
/** With this seed a planted 6×6 is like Eternity II's first clue puzzle in its colours, its solutions and its work. */
const CLUE_LIKE_SEED = 147;
const TARGET_SECONDS = 60;

function* timeBatch(): Generator<Row> {
  const ours = medianRun(5, () => runCommand(BATCH));
  const released = runCommand(BATCH, "", releasedFile("dist/cli.js"));
  // The last release draws other puzzles from a seed, so its verifier judges these.
  const verdicts = runCommand(["verify", "-"], ours.stdout, releasedFile("dist/cli.js")).stdout;
  mustAgree("the batch", verdicts.match(/Verified/g)?.length, 2000);
  const what = "2,000 verified medium 10×10 Marupeke on one thread";
  yield { what, ours: ours.seconds, baseline: RELEASED, theirs: released.seconds };
  const unruly = UNRULY;
  if (!unruly) return console.error("sgt-unruly is missing, so its row is left out.");
  const theirs = medianRun(5, () => runProgram(unruly, ["--generate", "2000", "10x10dn#1"])).seconds;
  yield { what, ours: ours.seconds, baseline: "sgt-unruly", theirs };
}

function* timeMacMahon(): Generator<Row> {
  const ours = medianRun(3, () => runCommand(COUNT, "MacMahon 24"));
  const theirs = runCommand(COUNT, "MacMahon 24", releasedFile("dist/cli.js"));
  mustAgree("MacMahon's squares", ours.stdout, theirs.stdout);
  const remark = `${ours.peak}, against ${theirs.peak}`;
  yield { what: "count MacMahon's squares", ours: ours.seconds, baseline: RELEASED, theirs: theirs.seconds, remark };
}

/** The last release does not finish this count, so it is checked against a turned mirror image, on three threads. */
function timeClueLike(): Row {
  const puzzle = planted(6, 3, new Random(CLUE_LIKE_SEED), true, 4);
  const { seconds, stdout, peak } = runCommand(COUNT, JSON.stringify(puzzle));
  const mirrored = runCommand([...COUNT, "--threads", "3"], JSON.stringify(orientations(puzzle).at(-1)));
  const { solutions, exact } = JSON.parse(stdout);
  mustAgree("a planted 6×6", [stdout, exact], [mirrored.stdout, true]);
  const what = `count the ${grouped(solutions)} solutions of a planted, framed 6×6`;
  return { what, ours: seconds, baseline: "a minute", theirs: TARGET_SECONDS, remark: peak };
}

export async function* countAndGenerate(): AsyncGenerator<Row> {
  yield* timeBatch();
  yield* timeMacMahon();
  yield timeClueLike();
}
