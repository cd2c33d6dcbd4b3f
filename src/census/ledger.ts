import { boxId } from "../families/morajai/rules.ts";
import { CensusRun } from "../store/census-run.ts";
import type { Database } from "../store/database.ts";
import type { CensusJob } from "./job.ts";
import type { Scope } from "./request.ts";
import { type JobResult, packTallies, unpackTallies } from "./result.ts";
import { type BoxTable, makeTable } from "./table.ts";
import { addTally, type LeafList, type Tally } from "./tally.ts";

/** The log of jobs is added to the total at this size, which keeps the database small. */
const MAX_LOG_BYTES = 2 ** 26;

function sumTallies(total: string, jobs: readonly Uint8Array[]): Map<number, Tally> {
  const sums = new Map((JSON.parse(total) as Tally[]).map((tally) => [tally.box, tally]));
  for (const job of jobs) for (const tally of unpackTallies(job)) addTally(sums, tally);
  return sums;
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
  /** In a census that lists: the sums that this process knows of, which are at most the true ones. */
  #known: Map<number, Tally> | undefined;
  #logBytes = 0;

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
  async record({ part, boxes }: Pick<CensusJob, "part" | "boxes">, result: JobResult): Promise<void> {
    if (this.#scope.listBelow > 0) this.#known ??= await this.#run.tallies(sumTallies);
    await this.#run.record(part, (doneBefore) => {
      const done = new Set(doneBefore);
      const isNew = ({ box }: { box: number }): boolean => !done.has(box);
      const isOverlap = boxes.some((box) => done.has(box));
      const tallies = isOverlap ? packTallies(unpackTallies(result.tallies).filter(isNew)) : result.tallies;
      const lists = packLists(this.#keepShort(tallies, result.lists.filter(isNew)));
      for (const box of boxes) done.add(box);
      return { tallies, lists, done: done.size === this.#scope.boxes.length ? "all" : [...done] };
    });
    this.#logBytes += result.tallies.length;
    if (this.#logBytes > MAX_LOG_BYTES) await this.addUp();
  }

  /** Adds the jobs that are stored to the stored total, so that they need not be added at every reading. */
  addUp(): Promise<void> {
    this.#logBytes = 0;
    return this.#run.emptyLog((total, jobs) => JSON.stringify([...sumTallies(total, jobs).values()]));
  }

  /** The tables in id order, without their lists. */
  async counts(): Promise<BoxTable[]> {
    const sums = [...(await this.#run.tallies(sumTallies)).values()].sort((a, b) => a.box - b.box);
    return sums.map(({ box, depths, leaves, picks = {} }) => {
      const sampled = Object.fromEntries(Object.entries(picks).map(([depth, [, state]]) => [depth, state]));
      return { ...makeTable(box, depths, leaves), ...(this.#scope.sampleFrom > 0 && { sampled }) };
    });
  }

  /** The tables in id order, or `only` some. Lists are read a box at a time, since all of them may not fit in memory. */
  async *tables(only?: ReadonlySet<number>): AsyncGenerator<BoxTable> {
    for (const table of await this.counts()) {
      if (only && !only.has(Number(table.box))) continue;
      yield this.#scope.listBelow > 0
        ? { ...table, listed: await this.#listed(Number(table.box), table.leaves) }
        : table;
    }
  }

  /** Counts a job's leaves, and drops its lists that are past the limit. Sums only grow, so those will never be wanted. */
  #keepShort(tallies: Uint8Array, lists: readonly LeafList[]): LeafList[] {
    const known = this.#known;
    if (!known) return [];
    for (const tally of unpackTallies(tallies)) addTally(known, tally);
    return lists.filter(({ box, depth }) => (known.get(box)?.leaves[depth] ?? 0) < this.#scope.listBelow);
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
