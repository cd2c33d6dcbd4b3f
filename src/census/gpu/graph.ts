import { kernelFor, loadKernel } from "../cpu/job.ts";
import type { CensusJob } from "../job.ts";
import { findPart } from "../plan/parts.ts";
import type { Commands, Range } from "./commands.ts";
import { followPresses, indexBlocks, PLACE_SPANS, SUM_TILES } from "./shaders/graph.ts";
import { TILE } from "./shaders/shader.ts";
import type { Workspace } from "./workspace.ts";

/** A part's graph of predecessors, which lies in a workspace. */
export interface Graph {
  readonly rows: number;
  readonly blockCount: number;
  /** For each edge buffer in use, the tiles whose predecessors it holds. */
  readonly chunks: readonly Range[];
}

/** All that the device needs in order to build a part's graph. */
export interface Ranking {
  readonly rows: number;
  /** The kernel's blocks, three words each. */
  readonly blocks: Uint32Array<ArrayBuffer>;
}

export function rankPart(job: CensusJob): Ranking {
  const { memory, blocks, blocksEnd } = kernelFor(job);
  return { rows: findPart(job).states, blocks: new Uint32Array(memory.buffer.slice(blocks.value, blocksEnd.value)) };
}

/** Greedily fills each buffer with the edges of as many tiles as fit. */
function cutIntoChunks(tileEdges: Uint32Array, room: number): Range[] {
  const chunks: Range[] = [];
  for (let first = 0, end = 1; first < tileEdges.length; first = end++) {
    for (let used = tileEdges[first]; end < tileEdges.length && used + tileEdges[end] <= room; )
      used += tileEdges[end++];
    chunks.push([first, end]);
  }
  return chunks;
}

/** Queues the building of a graph. It waits for the device only if the edges need more than one buffer. */
export async function buildGraph(commands: Commands, workspace: Workspace, { rows, blocks }: Ranking): Promise<Graph> {
  const kernel = loadKernel();
  const { edges, spans, totals } = workspace;
  const [tiles, blockCount] = [Math.ceil(rows / TILE), blocks.length / 3];
  const follow = (predecessors: GPUBuffer, [first, end]: Range, isFilling: number): void => {
    const args = { rows, blockCount, firstSink: first * TILE, endSink: end * TILE, isFilling };
    commands.bind(followPresses(kernel), { ...workspace, predecessors })([0, tiles], args);
  };

  commands.write(workspace.blocks, blocks);
  commands.bind(indexBlocks(kernel), workspace)([0, Math.ceil(blockCount / TILE)], { blockCount });
  commands.clear(spans, 2 * rows);
  follow(edges[0], [0, tiles], 0);

  let chunks: Range[] = [[0, tiles]];
  if (edges.length > 1) {
    commands.clear(totals);
    commands.bind(SUM_TILES, workspace)([0, tiles], { rows });
    chunks = cutIntoChunks(await commands.read(totals, tiles), edges[0].size / 4);
  }
  for (const [k, chunk] of chunks.entries()) {
    commands.clear(totals, 1);
    commands.bind(PLACE_SPANS, workspace)(chunk, { rows });
    follow(edges[k], chunk, 1);
  }
  return { rows, blockCount, chunks };
}
