import { bitCount } from "../../core/search/bits.ts";
import { colorKeyOf } from "./box-facts.ts";

/** Boxes with the same colours are reached from much the same states, so they belong together. */
export function inColorOrder(boxes: readonly number[]): number[] {
  return boxes.toSorted((a, b) => colorKeyOf(a) - colorKeyOf(b));
}

/**
 * Greedily clusters boxes into batches. A row is relaxed if it can reach any box of its batch, and its lanes for the
 * other boxes are then wasted work. `reachOf` has a bit for each sampled row that reaches a box. Each batch starts
 * from the box that most rows reach, and then takes the box that wastes least, until it is full.
 */
export function makeBatches(boxes: readonly number[], lanes: number, reachOf: (box: number) => Int32Array): number[][] {
  const alike = new Map<string, { reach: Int32Array; size: number; boxes: number[] }>();
  for (const box of inColorOrder(boxes)) {
    const reach = reachOf(box);
    const group = alike.get(`${reach}`) ?? {
      reach,
      size: reach.reduce((sum, word) => sum + bitCount(word), 0),
      boxes: [],
    };
    alike.set(`${reach}`, group);
    group.boxes.push(box);
  }
  const groups = [...alike.values()].sort((a, b) => b.size - a.size);
  const batches: number[][] = [];
  while (groups.length > 0) {
    const batch: number[] = [];
    const swept = groups[0].reach.slice();
    for (let best = 0; batch.length < lanes && groups.length > 0; ) {
      batch.push(...groups[best].boxes.splice(0, lanes - batch.length));
      for (const [k, word] of groups[best].reach.entries()) swept[k] |= word;
      if (groups[best].boxes.length === 0) groups.splice(best, 1);
      best = 0;
      // Each row that a box adds to the batch costs all lanes, and each row that reaches the box makes one lane useful.
      for (let k = 0, least = Infinity; k < groups.length && -groups[k].size < least && batch.length < lanes; k++) {
        const { reach, size } = groups[k];
        let added = 0;
        for (let word = 0; word < reach.length; word++) added += bitCount(reach[word] & ~swept[word]);
        const waste = lanes * added - size;
        if (waste < least) [best, least] = [k, waste];
      }
    }
    batches.push(batch);
  }
  return batches;
}
