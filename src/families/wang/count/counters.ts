import { countBits } from "../../../core/search/bits.ts";
import { listCells } from "../geometry.ts";
import type { Position } from "../solve/position.ts";

// The part of a packed state that counts what has been used. A stock with one copy is one bit. Any other counter
// starts so high that passing its limit carries into a guard bit above it.

/** The 32-bit words of a state. */
export const WORDS = 4;
const MAX_HALL_QUOTAS = 4;

export interface Field {
  readonly word: number;
  readonly shift: number;
}

/** Hands out a field by first fit, given how many bits of each word are `filled`. Undefined if no word has room. */
export function takeField(filled: number[], bits: number): Field | undefined {
  const word = filled.findIndex((used) => used + bits <= 32);
  if (word < 0) return undefined;
  filled[word] += bits;
  return { word, shift: filled[word] - bits };
}

export interface Counters {
  readonly start: Int32Array;
  readonly guards: Int32Array;
  readonly singles: Int32Array;
  /** The sum of the states of two half boards that use every tile between them. */
  readonly joined: Int32Array;
  /** What no state can take, for the padding of lists. */
  readonly poison: Int32Array;
  /** By word: how many bits the counters take. */
  readonly filled: readonly number[];
  /** By cell: its faces, and what each adds to the counters. */
  readonly cells: readonly { readonly faces: readonly number[]; readonly additions: Int32Array }[];
}

/** How often some stocks may be used in all, besides their use in the exempt cells. */
interface Quota {
  readonly stocks: readonly number[];
  readonly exempt: ReadonlySet<number>;
  readonly limit: number;
}

/** By Hall's theorem, cells that only some stocks fit must be left enough of those, as a frame needs its border tiles. */
function listHallQuotas(position: Position, fitting: ReadonlyMap<number, readonly number[]>): Quota[] {
  const sets = new Map(Array.from(fitting.values(), (stocks) => [stocks.join(), stocks]));
  const quotas = Array.from(sets.values(), (stocks) => {
    const own = new Set(stocks);
    const cells = [...fitting].filter(([, others]) => others.some((stock) => own.has(stock)));
    const exempt = new Set(cells.filter(([, others]) => others.every((stock) => own.has(stock))).map(([cell]) => cell));
    const limit = Math.max(
      0,
      stocks.reduce((copies, stock) => copies + position.copiesLeft(stock), -exempt.size),
    );
    return { stocks, exempt, limit, excess: cells.length - exempt.size - limit };
  });
  return quotas
    .filter(({ excess }) => excess > 0)
    .sort((a, b) => a.limit - b.limit)
    .slice(0, MAX_HALL_QUOTAS);
}

/** Undefined if the counters do not fit in a state. */
export function packCounters(position: Position): Counters | undefined {
  const [{ faces, stocks, puzzle }, empty] = [position.model, position.listEmptyCells()];
  const fitting = new Map(
    empty.map((cell) => [cell, [...new Set(position.facesAt(cell).map((face) => faces[face].stock))]]),
  );
  const copies = stocks
    .map((_, stock): Quota => ({ stocks: [stock], exempt: new Set(), limit: position.copiesLeft(stock) }))
    .filter(({ limit }) => limit > 0 && limit < empty.length);
  const [start, guards, singles, poison, joined] = Array.from({ length: 5 }, () => new Int32Array(WORDS));
  const byStock = stocks.map((): (Field & Pick<Quota, "exempt">)[] => []);
  // The first bit is the poison's. Single bits come lowest in their words, where no borrow from the fields of colours reaches them.
  const filled = [1, 0, 0, 0];
  guards[0] = poison[0] = 1;
  const quotas = [...copies.sort((a, b) => a.limit - b.limit), ...listHallQuotas(position, fitting)];
  for (const { stocks, exempt, limit } of quotas) {
    const isSingle = limit === 1 && exempt.size === 0;
    const bits = countBits(limit);
    const field = takeField(filled, isSingle ? 1 : bits + 1);
    if (!field) return undefined;
    if (isSingle) singles[field.word] |= 1 << field.shift;
    else {
      start[field.word] += (2 ** bits - 1 - limit) << field.shift;
      guards[field.word] |= 1 << (field.shift + bits);
    }
    joined[field.word] += (isSingle ? 1 : 2 * (2 ** bits - 1) - limit) << field.shift;
    for (const stock of stocks) byStock[stock].push({ ...field, exempt });
  }
  const cells = listCells(puzzle).map((cell) => {
    const own = position.facesAt(cell);
    const additions = new Int32Array(WORDS * own.length);
    own.forEach((face, k) => {
      for (const counter of byStock[faces[face].stock])
        if (!counter.exempt.has(cell)) additions[WORDS * k + counter.word] += 1 << counter.shift;
    });
    return { faces: own, additions };
  });
  return { start, guards, singles, joined, poison, filled, cells };
}
