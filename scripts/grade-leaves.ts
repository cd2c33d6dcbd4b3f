import { writeFileSync } from "node:fs";
import { atlas } from "../src/census/atlas/open.ts";
import { type Leaf, readFilter } from "../src/census/mine/filter.ts";
import { GRADE_LEAF_JOB } from "../src/census/mine/grade-leaf.ts";
import { ATLAS_DEPTH, findShallowLeaves } from "../src/census/mine/leaves.ts";
import { drawEvenly } from "../src/census/tropes/draw.ts";
import { EVEN_DRAW_FILE, packLeaves, SHALLOW_FILE } from "../src/census/tropes/stored.ts";
import { Progress } from "../src/cli/progress.ts";
import { Random } from "../src/core/search/random.ts";
import { openRunner } from "../src/jobs/open-runner.ts";
import { runInOrder } from "../src/jobs/runner.ts";

// Writes the two files of graded leaves in data/. Its threads run the last build.

const LEAST_DEPTH = 6;
const LEAVES_A_DEPTH = 400;

type WeightedLeaf = Leaf & { readonly weight: number };

const runner = await openRunner({});

async function drawShallow(): Promise<WeightedLeaf[]> {
  const drawn: WeightedLeaf[] = [];
  for (let depth = LEAST_DEPTH; depth < ATLAS_DEPTH; depth++) {
    const [filter, random] = [readFilter({ minDepth: depth, maxDepth: depth }), new Random("shallow leaves", depth)];
    const found: Leaf[] = [];
    for await (const leaves of findShallowLeaves(runner, filter, LEAVES_A_DEPTH, random))
      if (found.push(...leaves) >= LEAVES_A_DEPTH) break;
    drawn.push(...found.slice(0, LEAVES_A_DEPTH).map((leaf) => ({ ...leaf, weight: 0 })));
  }
  return drawn.sort((a, b) => a.box - b.box || a.depth - b.depth);
}

async function writeGrades(file: string, leaves: readonly WeightedLeaf[]): Promise<void> {
  const bar = new Progress("leaves", leaves.length);
  const graded: Parameters<typeof packLeaves>[0][number][] = [];
  for await (const { output } of runInOrder(runner, GRADE_LEAF_JOB, leaves))
    bar.update(graded.push({ ...leaves[graded.length], ...output }));
  bar.stop();
  writeFileSync(new URL(`../data/${file}`, import.meta.url), packLeaves(graded));
}

await writeGrades(SHALLOW_FILE, await drawShallow());
await writeGrades(EVEN_DRAW_FILE, drawEvenly((await atlas()).tables));
await runner.close();
