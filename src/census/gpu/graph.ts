import { move, transferableSymbol, valueSymbol } from "piscina";
import { kernelFor, partFor } from "../cpu/job.ts";
import type { CensusJob } from "../job.ts";
import { inColorOrder } from "../plan/batches.ts";
import { halveByMirror } from "../plan/mirror.ts";
import { hopefulMixes } from "../plan/ruled-out.ts";

/** A part's press graph by rank, as a thread prepares it for the device. */
export interface Graph {
  /** Row v leads to the rows edges[edgeStarts[v]] up to edges[edgeStarts[v + 1]]. */
  readonly edgeStarts: Uint32Array;
  readonly edges: Uint32Array;
  /** The box that each row solves. */
  readonly solves: Uint16Array;
  /** The job's boxes that some row solves, in the order for batches, each with the mixes that may reach it. */
  readonly boxes: readonly { readonly box: number; readonly mixes: readonly number[] }[];
}

export function prepareGraph(job: CensusJob): unknown {
  const part = partFor(job);
  const kernel = kernelFor(job);
  kernel.buildGraph();
  const { buffer } = kernel.memory;
  const edgeStarts = new Uint32Array(buffer, kernel.edgeStarts.value >>> 0, part.states + 1).slice();
  const edges = new Uint32Array(buffer, kernel.edges.value >>> 0, edgeStarts[part.states]).slice();
  // Buffers are written in whole words.
  const solves = new Uint16Array(buffer, kernel.boxes.value >>> 0, part.states + (part.states & 1)).slice();
  const solved = new Uint8Array(10_000);
  for (let row = 0; row < part.states; row++) solved[solves[row]] = 1;
  const mixesOf = hopefulMixes(part);
  const boxes = inColorOrder(halveByMirror(job, part).boxes.filter((box) => solved[box])).map((box) => ({
    box,
    mixes: mixesOf(box),
  }));
  const graph: Graph = { edgeStarts, edges, solves, boxes };
  return move({
    [transferableSymbol]: [edgeStarts.buffer, edges.buffer, solves.buffer],
    [valueSymbol]: graph,
  } as never);
}
