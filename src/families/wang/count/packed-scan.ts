import { pushTo } from "../../../core/lists.ts";
import { SIDES } from "../geometry.ts";
import type { Model } from "../solve/model.ts";
import { listKeys } from "../solve/palette.ts";
import { type Counters, type Field, WORDS } from "./counters.ts";

// A scan over single tiles in a fixed order of cells, compiled so that a partial board is 128 bits and laying a tile
// is one addition. The bits hold the counters and the colours of the edges between laid tiles and empty cells. Two
// partial boards with the same bits can be finished in the same ways.

/** A table has a list for each combination of the colours that a cell touches. */
const MAX_KEY_BITS = 12;

type Edge = Field & { readonly side: number };

/** One cell of the scan. */
export interface PackedStep {
  /** The edges that it closes. Their colours, side by side, are the key of its candidates. */
  readonly contacts: readonly Field[];
  /** What each of the cell's faces adds to the counters and the edges that it opens. */
  readonly additions: Int32Array;
  /** By key, the faces that fit, as indexes into `additions`. */
  readonly candidates: ReadonlyMap<number, readonly number[]>;
}

/** For each cell, the fields of the edges that it closes and opens. A field is reused once its edge is closed. */
function packEdges(
  { neighbours }: Model,
  order: readonly number[],
  bits: number,
  counters: Counters,
): { closing: Edge[]; opening: Edge[] }[] | undefined {
  const edges = order.map(() => ({ closing: [] as Edge[], opening: [] as Edge[] }));
  const [packer, free] = [counters.packer.copy(), [] as Field[]];
  for (const [step, { closing, opening }] of edges.entries()) {
    if (closing.length * bits > MAX_KEY_BITS) return undefined;
    free.push(...closing);
    for (const side of SIDES) {
      const later = order.indexOf(neighbours[4 * order[step] + side]);
      if (later <= step) continue;
      const field = free.pop() ?? packer.take(bits);
      if (!field) return undefined;
      opening.push({ word: field.word, shift: field.shift, side });
      edges[later].closing.push({ word: field.word, shift: field.shift, side: side ^ 2 });
    }
  }
  return edges;
}

/** Undefined if the open edges do not fit in a state. */
export function packScan(model: Model, order: readonly number[], counters: Counters): PackedStep[] | undefined {
  const { palette } = model;
  return packEdges(model, order, palette.bits, counters)?.map(({ closing, opening }, step) => {
    const { faces = [], additions: counted = [] } = counters.cells.get(order[step]) ?? {};
    const [additions, candidates] = [Int32Array.from(counted), new Map<number, number[]>()];
    for (let k = 0; k < faces.length; k++) {
      const sides = palette.sides[faces[k]];
      const contacts = closing.map(({ side }) => sides[side]);
      for (const edge of opening) additions[WORDS * k + edge.word] += sides[edge.side] << edge.shift;
      for (const key of listKeys(contacts, palette, palette.bits)) pushTo(candidates, key, k);
    }
    return { contacts: closing, additions, candidates };
  });
}
