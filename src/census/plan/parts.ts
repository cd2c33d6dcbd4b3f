import { GREEN, PINK, RED, VIOLET, YELLOW } from "../../families/morajai/colors.ts";

/** A multiset of nine colours, which stands for all the states that are arrangements of it. */
export interface Mix {
  /** How many tiles have each colour, by digit. */
  readonly counts: readonly number[];
  /** One of its states. */
  readonly state: number;
  readonly states: number;
}

/** A set of states that no press leaves or enters, so that it can be searched alone. */
export interface Part {
  /** From 0 to 161. */
  readonly id: number;
  readonly mixes: readonly Mix[];
  readonly states: number;
}

const FACTORIALS = [1, 1, 2, 6, 24, 120, 720, 5040, 40320, 362880];

/**
 * A part's id, from what no press can change: whether there is any red, and for each of green, yellow, violet and pink,
 * whether it has 0 tiles, 1 tile, or more.
 */
export function numberPart(counts: ArrayLike<number>): number {
  return [GREEN, YELLOW, VIOLET, PINK].reduce(
    (id, color) => id * 3 + Math.min(counts[color], 2),
    Math.min(counts[RED], 1),
  );
}

function listMixes(palette: readonly number[]): Mix[] {
  const mixes: Mix[] = [];
  const counts = Array<number>(10).fill(0);
  const extend = (from: number, left: number, state: number): void => {
    if (left === 0) {
      mixes.push({
        counts: [...counts],
        state,
        states: counts.reduce((ways, n) => ways / FACTORIALS[n], FACTORIALS[9]),
      });
      return;
    }
    for (let k = from; k < palette.length; k++) {
      counts[palette[k]]++;
      extend(k, left - 1, state * 10 + palette[k]);
      counts[palette[k]]--;
    }
  };
  extend(0, 9, 0);
  return mixes;
}

let last: { readonly key: string; readonly parts: readonly Part[] } | undefined;

export function findPart({ palette, part }: { readonly palette: readonly number[]; readonly part: number }): Part {
  return listParts(palette).filter(({ id }) => id === part)[0];
}

/** The parts that have states within a palette, in id order. */
export function listParts(palette: readonly number[]): readonly Part[] {
  const key = palette.join("");
  if (last?.key === key) return last.parts;
  const byId: Mix[][] = [];
  for (const mix of listMixes(palette)) {
    const id = numberPart(mix.counts);
    byId[id] ??= [];
    byId[id].push(mix);
  }
  const parts = byId.flatMap((mixes, id) => ({
    id,
    mixes,
    states: mixes.reduce((sum, { states }) => sum + states, 0),
  }));
  last = { key, parts };
  return parts;
}
