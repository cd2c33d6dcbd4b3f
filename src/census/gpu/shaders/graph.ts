import { PLACES } from "../../../families/morajai/rules.ts";
import type { Kernel } from "../../cpu/load-kernel.ts";
import { PRESSES } from "./presses.ts";
import { writeRanking } from "./ranking.ts";
import { defineShader, type Shader } from "./shader.ts";

// These shaders build a part's graph of predecessors by a counting sort: count the edges into each row, give each row
// a span of the edge buffer, then press every tile again and fill the spans. A span is two words: its start and its end.

/** Enters each block's first row in the tables, which saves uploading them again for each part. */
export function indexBlocks(kernel: Kernel): Shader<"blocks" | "tables", "blockCount"> {
  return defineShader({
    reads: { blocks: "array<Block>" },
    writes: { tables: "array<u32>" },
    args: ["blockCount"],
    weight: 1,
    code: /* wgsl */ `${writeRanking(kernel)}
fn main(tile: u32, thread: u32) {
  if (tile * TILE + thread >= args.blockCount) { return; }
  let block = blocks[tile * TILE + thread];
  tables[locate(pack(readTiles(block, 0))).x] = block.firstRow;
}`,
  });
}

/** Advances a span's end for each edge into the rows from `firstSink` to `endSink`, and may also store the edge. */
export function followPresses(
  kernel: Kernel,
): Shader<
  "blocks" | "tables" | "spans" | "predecessors" | "boxOfRow",
  "rows" | "blockCount" | "firstSink" | "endSink" | "isFilling"
> {
  const links = PLACES.map((place) => {
    const earlier = ["state", ...PLACES.slice(0, place).map((other) => `next${other}`)];
    const isNew = earlier.map((state) => `next${place} != ${state}`).join(" && ");
    return `let next${place} = pack(press${place}(tiles));\n  if (${isNew}) { link(row, next${place}); }`;
  });
  return defineShader({
    reads: { blocks: "array<Block>", tables: "array<u32>" },
    writes: { spans: "array<atomic<u32>>", predecessors: "array<u32>", boxOfRow: "array<u32>" },
    args: ["rows", "blockCount", "firstSink", "endSink", "isFilling"],
    weight: 4,
    code: /* wgsl */ `${PRESSES}${writeRanking(kernel)}
fn link(source: u32, state: u32) {
  let place = locate(state);
  let sink = tables[place.x] + place.y;
  if (sink < args.firstSink || sink >= args.endSink) { return; }
  let edge = atomicAdd(&spans[2 * sink + 1], 1);
  if (args.isFilling != 0) { predecessors[edge] = source; }
}

fn main(tile: u32, thread: u32) {
  let row = tile * TILE + thread;
  if (row >= args.rows) { return; }
  let tiles = unrank(row);
  let state = pack(tiles);
  boxOfRow[row] = boxSolvedBy(tiles);
  ${links.join("\n  ")}
}`,
  });
}

/** Adds up the edges into each tile, by which the host cuts a graph that is too large for one buffer. */
export const SUM_TILES = defineShader({
  reads: { spans: "array<vec2u>" },
  writes: { totals: "array<atomic<u32>>" },
  args: ["rows"],
  weight: 1,
  code: /* wgsl */ `
fn main(tile: u32, thread: u32) {
  let row = tile * TILE + thread;
  if (row < args.rows) { atomicAdd(&totals[tile], spans[row].y); }
}`,
});

/** Turns counts into empty spans. Each tile claims a stretch from the cursor `totals[0]`, so no prefix sum is needed. */
export const PLACE_SPANS = defineShader({
  reads: {},
  writes: { spans: "array<vec2u>", totals: "array<atomic<u32>>" },
  args: ["rows"],
  weight: 1,
  code: /* wgsl */ `
var<workgroup> tileEdges: atomic<u32>;
var<workgroup> tileStart: u32;

fn main(tile: u32, thread: u32) {
  let row = tile * TILE + thread;
  var offset = 0u;
  if (row < args.rows) { offset = atomicAdd(&tileEdges, spans[row].y); }
  workgroupBarrier();
  if (thread == 0) { tileStart = atomicAdd(&totals[0], atomicLoad(&tileEdges)); }
  workgroupBarrier();
  if (row < args.rows) { spans[row] = vec2u(tileStart + offset); }
}`,
});
