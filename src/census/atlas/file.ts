import { pack } from "msgpackr/pack";
import { unpack } from "msgpackr/unpack";
import { type BoxTable, makeTable } from "../table.ts";

/** A box's id, its states and its leaves by depth, and one sampled leaf for each of its deepest depths that have leaves. */
type Row = readonly [box: number, depths: readonly number[], leaves: readonly number[], sampled: readonly number[]];

/** The shipped atlas is a MessagePack array of rows. */
export function packAtlas(tables: readonly BoxTable[]): Uint8Array {
  return pack(
    tables.map(({ box, depths, leaves, sampled = {} }): Row => [Number(box), depths, leaves, Object.values(sampled)]),
  );
}

/** All the tables of the file, or those of some boxes. */
export function unpackAtlas(bytes: Uint8Array, boxes?: readonly number[]): BoxTable[] {
  const wanted = boxes && new Set(boxes);
  return (unpack(bytes) as Row[])
    .filter(([box]) => wanted?.has(box) ?? true)
    .map(([box, depths, leaves, states]) => {
      const sampled: Record<number, number> = {};
      for (let depth = leaves.length - 1, left = states.length; left > 0; depth--) {
        if (leaves[depth] > 0) sampled[depth] = states[--left];
      }
      return { ...makeTable(box, depths, leaves), sampled };
    });
}
