import { medianRun, type Row, runCommand, runProgram } from "./measure.ts";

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
