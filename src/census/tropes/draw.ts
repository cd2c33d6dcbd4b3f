import { Random } from "../../core/search/random.ts";
import type { Leaf } from "../mine/filter.ts";
import type { BoxTable } from "../table.ts";

/** One in this many of the atlas's leaves is graded. */
export const STRIDE = 30;

/** An atlas's leaves, one for each box and depth, by box and then by depth. */
export function listAtlasLeaves(tables: readonly BoxTable[]): Leaf[] {
  return tables.flatMap(({ box, sampled = {} }) =>
    Object.entries(sampled).map(([depth, state]) => ({ box: Number(box), state, depth: Number(depth) })),
  );
}

/**
 * A systematic sample, stratified by depth: the leaves are shuffled and sorted by depth, and every `STRIDE`th is taken
 * from a random start. Each leaf has the same chance, and each depth gets its share to within one leaf.
 * `tables` are those of all boxes. A leaf's `weight` is the inverse of its chance among all the leaves of the census.
 */
export function drawEvenly(tables: readonly BoxTable[]): (Leaf & { readonly weight: number })[] {
  const random = new Random("graded leaves");
  const start = random.below(STRIDE);
  return random
    .shuffle(listAtlasLeaves(tables))
    .sort((a, b) => a.depth - b.depth)
    .filter((_, k) => k % STRIDE === start)
    .sort((a, b) => a.box - b.box || a.depth - b.depth)
    .map((leaf) => ({ ...leaf, weight: STRIDE * tables[leaf.box].leaves[leaf.depth] }));
}
