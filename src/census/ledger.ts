import { boxId } from "../families/morajai/rules.ts";
import { CensusRun } from "../store/census-run.ts";
import type { Database } from "../store/database.ts";
import type { CensusJob } from "./job.ts";
import type { Scope } from "./request.ts";
import { type BoxTable, makeTable } from "./table.ts";
import { addTally, type Findings, type LeafList, type Tally } from "./tally.ts";

function parseTallies(stored: string): Map<number, Tally> {
  return new Map((JSON.parse(stored) as Tally[]).map((tally) => [tally.box, tally]));
}

/** A run's stored totals as tables, in id order. */
export function tablesFrom(stored: string, isSampled: boolean): BoxTable[] {
  const totals = [...parseTallies(stored).values()].sort((a, b) => a.box - b.box);
  return totals.map(({ box, depths, leaves, picks = {} }) => {
    const sampled = Object.fromEntries(Object.entries(picks).map(([depth, [, state]]) => [depth, state]));
    return { ...makeTable(box, depths, leaves), ...(isSampled && { sampled }) };
  });
}

/** For each box, its lists one after another, each as its depth, its length and its states. */
function packLists(lists: readonly LeafList[]): Map<number, Uint32Array> {
  const sizes = new Map<number, number>();
  for (const { box, states } of lists) sizes.set(box, (sizes.get(box) ?? 0) + 2 + states.length);
  const packed = new Map([...sizes].map(([box, size]) => [box, new Uint32Array(size)]));
  for (const { box, depth, states } of lists) {
    const at = (sizes.get(box) ?? 0) - 2 - states.length;
    sizes.set(box, at);
    packed.get(box)?.set([depth, states.length], at);
    packed.get(box)?.set(states, at + 2);
  }
  return packed;
}

/** Adds up the findings of a census's jobs in the database. The order in which they come makes no difference. */
export class Ledger {
  readonly #run: CensusRun;
  readonly #scope: Scope;

  private constructor(run: CensusRun, scope: Scope) {
    this.#run = run;
    this.#scope = scope;
  }

  static async open(database: Database, scope: Scope, fresh: boolean): Promise<Ledger> {
    const { palette, boxes, listBelow, sampleFrom } = scope;
    const ids = boxes.length === palette.length ** 4 ? "all" : boxes.map(boxId).join(",");
    const key = { palette: palette.join(""), boxes: ids, list_below: listBelow, sample_from: sampleFrom };
    const run = await CensusRun.open(database, key, fresh);
    return new Ledger(run, scope);
  }

  /** Returns a function that says whether a part is done for a box. */
  async readProgress(): Promise<(part: number, box: number) => boolean> {
    const done = [...(await this.#run.doneBoxes())];
    const byPart = new Map(done.map(([part, boxes]) => [part, boxes === "all" ? boxes : new Set(boxes)] as const));
    return (part, box) => {
      const boxes = byPart.get(part);
      return boxes === "all" || boxes?.has(box) === true;
    };
  }

  /** Boxes that the part is already done for are left out, so jobs may repeat or overlap. */
  record({ part, boxes }: Pick<CensusJob, "part" | "boxes">, { tallies, lists }: Findings): Promise<void> {
    return this.#run.record(part, (stored, doneBefore) => {
      const done = new Set(doneBefore);
      const isNew = ({ box }: { box: number }): boolean => !done.has(box);
      const totals = parseTallies(stored);
      for (const tally of tallies.filter(isNew)) addTally(totals, tally);
      // Totals only grow, so a list that is past the limit now will never be wanted.
      const isShort = ({ box, depth }: LeafList): boolean =>
        (totals.get(box)?.leaves[depth] ?? 0) < this.#scope.listBelow;
      const wanted = packLists(lists.filter(isNew).filter(isShort));
      for (const box of boxes) done.add(box);
      return {
        tallies: JSON.stringify([...totals.values()]),
        lists: wanted,
        done: done.size === this.#scope.boxes.length ? "all" : [...done],
      };
    });
  }

  /** The tables in id order, or `only` some. Lists are read a box at a time, since all of them may not fit in memory. */
  async *tables(only?: ReadonlySet<number>): AsyncGenerator<BoxTable> {
    for (const table of tablesFrom(await this.#run.tallies(), this.#scope.sampleFrom > 0)) {
      if (only && !only.has(Number(table.box))) continue;
      yield this.#scope.listBelow > 0
        ? { ...table, listed: await this.#listed(Number(table.box), table.leaves) }
        : table;
    }
  }

  async #listed(box: number, leaves: readonly number[]): Promise<Record<string, number[]>> {
    const listed: Record<string, number[]> = {};
    for (const words of await this.#run.listsOf(box)) {
      for (let at = 0; at < words.length; at += 2 + words[at + 1]) {
        const depth = words[at];
        if (leaves[depth] >= this.#scope.listBelow) continue;
        listed[depth] ??= [];
        for (const state of words.subarray(at + 2, at + 2 + words[at + 1])) listed[depth].push(state);
      }
    }
    for (const states of Object.values(listed)) states.sort((a, b) => a - b);
    return listed;
  }
}
