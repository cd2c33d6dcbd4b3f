import type { Mates, Side, Sides } from "./types.ts";

/** The side that a side meets: its mate if it has one, and otherwise its own colour. */
export type Meet = <S extends Side | undefined>(side: S) => S | number;

const meetItself: Meet = (side) => side;
const meetings = new WeakMap<Mates, Meet>();

export function makeMeet(mates: Mates | undefined): Meet {
  if (!mates) return meetItself;
  const known = meetings.get(mates);
  if (known) return known;
  const mateOf = new Map<Side | undefined, number>();
  for (const [head, tail] of mates) mateOf.set(head, tail).set(tail, head);
  const meet: Meet = (side) => mateOf.get(side) ?? side;
  meetings.set(mates, meet);
  return meet;
}

/**
 * A tile with its east and south sides exchanged for their mates. Unturned tiles then match by equal colours, just
 * where they matched before. Doing it twice gives the tile back.
 */
export function unpair([north, east, south, west]: Sides, mates: Mates | undefined): Sides {
  const meet = makeMeet(mates);
  return [north, meet(east), meet(south), west];
}

/** The pairs of which some colour occurs. */
export function keepUsedMates(mates: Mates, colors: Iterable<Side>): Mates {
  const used = new Set(colors);
  return mates.filter((pair) => pair.some((color) => used.has(color)));
}
