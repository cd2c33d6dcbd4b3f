import { loadKernel } from "../cpu/job.ts";
import type { CensusJob } from "../job.ts";
import type { Commands } from "./commands.ts";
import type { Graph } from "./graph.ts";
import { countFields, deepen, FIELDS, keepLists, START } from "./shaders/search.ts";
import { TILE } from "./shaders/shader.ts";
import { ROUND_DEPTHS, type Workspace } from "./workspace.ts";

/** The boxes of a job that are searched together. */
export interface Batch {
  /** The index of the first among the job's boxes. */
  readonly firstSlot: number;
  readonly boxCount: number;
}

/** What a batch found, as the device wrote it. */
export interface BatchResult extends Batch {
  readonly lanes: number;
  /** The `results` buffer after each round. */
  readonly rounds: readonly Uint32Array[];
  /** The listed leaves, as states. */
  readonly listed: Uint32Array;
}

/** The least power of two of words that has a bit for each box. */
export function countWords(boxCount: number): number {
  return 2 ** Math.ceil(Math.log2(Math.ceil(boxCount / 32)));
}

/**
 * Searches a batch until no box has a frontier. The next round is always queued before the last one's results are
 * awaited, so the device never waits for that answer. The one round too many costs little, since every tile sleeps.
 * If its lists overflow, it returns how many times too long they are.
 */
export async function searchBatch(
  commands: Commands,
  workspace: Workspace,
  { rows, blockCount, chunks }: Graph,
  { listBelow, sampleFrom }: CensusJob,
  batch: Batch,
): Promise<BatchResult | number> {
  const { evenPlane, oddPlane, results, totals } = workspace;
  const words = countWords(batch.boxCount);
  const lanes = 32 * words;
  const isDetailed = listBelow > 0 || sampleFrom > 0;
  const depthWords = countFields(isDetailed) * lanes;
  const listRoom = Math.min(listBelow, rows);
  const args = { ...batch, rows, blockCount, words, lanes, listBelow, listRoom, sampleFrom: sampleFrom || 2 ** 32 - 1 };

  for (const plane of [evenPlane, oddPlane]) commands.clear(plane, words * rows);
  commands.clear(workspace.awakeUntil);
  commands.clear(totals, 1);
  commands.bind(START, { ...workspace, newer: evenPlane })([0, Math.ceil(rows / TILE)], args);

  const shader = deepen(words, isDetailed);
  const byParity = [
    { newer: evenPlane, older: oddPlane },
    { newer: oddPlane, older: evenPlane },
  ].map((planes) =>
    chunks.map((_, k) => commands.bind(shader, { ...workspace, ...planes, predecessors: workspace.edges[k] })),
  );
  const keep = listBelow > 0 ? commands.bind(keepLists(loadKernel()), workspace) : undefined;
  const queueRound = (round: number): Promise<Uint32Array> => {
    commands.clear(results);
    for (let step = 0; step < ROUND_DEPTHS; step++) {
      const own = { ...args, depth: round * ROUND_DEPTHS + step, firstResult: step * depthWords };
      for (const [k, run] of byParity[own.depth % 2].entries()) run(chunks[k], own);
      // A solved state is no leaf.
      if (own.depth > 0) keep?.([0, batch.boxCount], own);
    }
    const answer = commands.read(results, ROUND_DEPTHS * depthWords);
    // The round after the last is never awaited, and nothing depends on it.
    answer.catch(() => {});
    return answer;
  };

  const rounds: Uint32Array[] = [];
  const deepest = (ROUND_DEPTHS - 1) * depthWords + FIELDS.states * lanes;
  for (let answer = queueRound(0), isAlive = true; isAlive; ) {
    if (rounds.length * ROUND_DEPTHS > rows) throw new Error("its search went deeper than the part has states");
    const next = queueRound(rounds.length + 1);
    const found = await answer;
    rounds.push(found);
    [answer, isAlive] = [next, found.subarray(deepest, deepest + lanes).some(Boolean)];
  }

  const [listWords] = keep ? await commands.read(totals, 1) : [0];
  if (4 * listWords > workspace.listed.size) return (4 * listWords) / workspace.listed.size;
  const listed = listWords > 0 ? await commands.read(workspace.listed, listWords) : new Uint32Array();
  return { ...batch, lanes, rounds, listed };
}
