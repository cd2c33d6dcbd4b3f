import { BOX_COUNT } from "../../families/morajai/rules.ts";
import { loadKernel } from "../cpu/job.ts";
import { type Commands, OutOfMemory } from "./commands.ts";
import type { Limits } from "./device.ts";
import { countFields, MAX_WORDS } from "./shaders/search.ts";
import { TILE } from "./shaders/shader.ts";

/** The depths that are searched between two reads of the results. */
export const ROUND_DEPTHS = 16;
/** A state has a successor for each tile at most. */
const MAX_EDGES_A_ROW = 9;
const MAX_LIST_WORDS = 2 ** 24;

/** What a workspace has room for. */
export interface Capacity {
  readonly rows: number;
  /** The words in a row. A workspace has fewer if the device cannot hold them. */
  readonly words: number;
  readonly hasLists: boolean;
}

type BufferName =
  | ("tables" | "blocks" | "spans" | "boxOfRow" | "totals")
  | ("slotOfBox" | "evenPlane" | "oddPlane" | "awakeUntil" | "results")
  | ("salts" | "offered" | "listed");

/** In words. */
interface Sizes {
  readonly single: Readonly<Record<BufferName, number>>;
  readonly edges: readonly number[];
}

/** The device's buffers, which are kept from job to job. The shaders say what each holds. */
export interface Workspace extends Readonly<Record<BufferName, GPUBuffer>> {
  readonly capacity: Capacity;
  /** The graph's edges, in as many buffers as it takes. */
  readonly edges: readonly GPUBuffer[];
  readonly all: readonly GPUBuffer[];
}

function sizeBuffers({ rows, words, hasLists }: Capacity, maxWords: number): Sizes {
  const kernel = loadKernel();
  const tiles = Math.ceil(rows / TILE);
  // No box has more leaves than there are rows, so a batch of one box always has room for its lists.
  const listWords = hasLists ? Math.max(rows, Math.min(32 * words * rows, MAX_LIST_WORDS, maxWords)) : 1;
  const edgeWords = MAX_EDGES_A_ROW * rows;
  const tableWords = kernel.SHUFFLES.value / 4;
  return {
    single: {
      tables: tableWords,
      // A block has three words, and a part has no more blocks than rows, or than the tables have entries.
      blocks: 3 * Math.min(rows, tableWords),
      spans: 2 * rows,
      boxOfRow: rows,
      totals: tiles,
      slotOfBox: BOX_COUNT,
      salts: BOX_COUNT,
      evenPlane: words * rows,
      oddPlane: words * rows,
      awakeUntil: tiles,
      results: ROUND_DEPTHS * countFields(true) * 32 * MAX_WORDS,
      offered: listWords,
      listed: listWords,
    },
    // Edges are cut between tiles, so each buffer has some room left over. One more buffer makes up for it.
    edges: edgeWords <= maxWords ? [edgeWords] : Array<number>(Math.ceil(edgeWords / maxWords) + 1).fill(maxWords),
  };
}

/** Takes the widest rows that keep to the limits, and then narrower ones for as long as the device lacks the memory. */
export async function openWorkspace(commands: Commands, limits: Limits, capacity: Capacity): Promise<Workspace> {
  const maxWords = Math.floor(limits.binding / 4);
  for (let words = capacity.words; words >= 1; words /= 2) {
    const sizes = sizeBuffers({ ...capacity, words }, maxWords);
    const bytes = [...Object.values(sizes.single), ...sizes.edges].reduce((sum, size) => sum + 4 * size, 0);
    if (words > 1 && (sizes.single.evenPlane > maxWords || bytes > limits.memory)) continue;
    const single = Object.entries(sizes.single).map(([name, size]) => [name, commands.allocate(size)] as const);
    const edges = sizes.edges.map((size) => commands.allocate(size));
    const all = [...single.map(([, buffer]) => buffer), ...edges];
    try {
      await commands.check();
    } catch (error) {
      if (!(error instanceof OutOfMemory)) throw error;
      await commands.free(all);
      continue;
    }
    const workspace = { ...(Object.fromEntries(single) as Record<BufferName, GPUBuffer>), capacity, edges, all };
    commands.write(workspace.tables, new Uint32Array(loadKernel().memory.buffer, 0, sizes.single.tables));
    return workspace;
  }
  throw new OutOfMemory("it has too little memory, even for 32 boxes at a time");
}
