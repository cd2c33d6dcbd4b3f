import { writeFileSync } from "node:fs";
import { atlas } from "../src/census/atlas/open.ts";
import { GRADE_LEAF_JOB } from "../src/census/mine/grade-leaf.ts";
import { drawEvenly } from "../src/census/tropes/draw.ts";
import { packLeaves } from "../src/census/tropes/stored.ts";
import { Progress } from "../src/cli/progress.ts";
import { openRunner } from "../src/jobs/open-runner.ts";
import { runInOrder } from "../src/jobs/runner.ts";

// Grades an even draw of the atlas's leaves into data/grades.msgpack. Its threads run the last build.

const leaves = drawEvenly((await atlas()).tables);
const [runner, bar] = [await openRunner({}), new Progress("leaves", leaves.length)];
const graded: Parameters<typeof packLeaves>[0][number][] = [];
for await (const { output } of runInOrder(runner, GRADE_LEAF_JOB, leaves))
  bar.update(graded.push({ ...leaves[graded.length], ...output }));
bar.stop();
await runner.close();
writeFileSync(new URL("../data/grades.msgpack", import.meta.url), packLeaves(graded));
