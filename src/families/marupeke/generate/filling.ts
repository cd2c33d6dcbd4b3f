import type { Budget } from "../../../core/search/budget.ts";
import type { Random } from "../../../core/search/random.ts";
import { BLOCK, countRuns, EMPTY, type Grid, O, opposite, type Shape, X } from "../grid.ts";
import type { Draft } from "./draft.ts";
import type { Orbits } from "./orbits.ts";
import type { Workbench } from "./workbench.ts";

/** The chance of taking a move that adds one run. */
const NOISE = 0.2;
const BLOCK_MOVE_SHARE = 0.2;

/** A full grid under repair. Changes may make runs of three, which `settle` then removes. The draft's cells stay. */
export class Filling {
  readonly grid: Grid;
  readonly #shape: Shape;
  readonly #orbits: Orbits;
  readonly #draft: Draft;
  readonly #random: Random;
  /** One place of each orbit of added blocks. */
  readonly #blocked: number[] = [];
  /** The places still to be checked. Every run of three passes through one of them. */
  readonly #suspects: number[] = [];

  /** Takes a grid without runs, and blocks the whole orbit of each of its blocks. */
  constructor({ shape, orbits, draft, random }: Workbench, grid: Grid) {
    [this.#shape, this.#orbits, this.#draft, this.#random, this.grid] = [shape, orbits, draft, random, grid.slice()];
    for (const place of draft.free) {
      if (orbits[place][0] === place && orbits[place].some((member) => grid[member] === BLOCK)) this.block(place);
    }
  }

  get blocks(): number {
    return this.#blocked.reduce((sum, place) => sum + this.#orbits[place].length, this.#draft.blocks);
  }

  /** Writes the draft over the grid. */
  impose(): void {
    const { stated, isFree } = this.#draft;
    for (const place of this.#shape.places) {
      if (isFree[place]) continue;
      this.grid[place] = stated[place] || (this.grid[place] === BLOCK ? this.#random.pick([O, X]) : this.grid[place]);
      this.#suspects.push(place);
    }
  }

  block(place: number): void {
    this.#blocked.push(this.#orbits[place][0]);
    for (const member of this.#orbits[place]) this.grid[member] = BLOCK;
  }

  open(place: number): void {
    this.#blocked.splice(this.#blocked.indexOf(this.#orbits[place][0]), 1);
    for (const member of this.#orbits[place]) {
      const lead = this.#runs(member, X) - this.#runs(member, O) || this.#random.fraction() - 0.5;
      this.grid[member] = lead > 0 ? O : X;
      this.#suspects.push(member);
    }
  }

  flip(place: number): void {
    this.grid[place] = opposite(this.grid[place]);
    this.#suspects.push(place);
  }

  /** Opens or blocks random orbits, to come as near to a number of blocks as their sizes allow. */
  resize(wanted: number): void {
    let blocks = this.blocks;
    while (blocks > wanted && this.#blocked.length > 0) {
      const place = this.#random.pick(this.#blocked);
      blocks -= this.#orbits[place].length;
      this.open(place);
    }
    for (const place of blocks < wanted ? this.#random.shuffle([...this.#draft.free]) : []) {
      const size = this.#orbits[place].length;
      if (this.grid[place] === BLOCK || blocks + size / 2 >= wanted) continue;
      blocks += size;
      this.block(place);
    }
  }

  /**
   * Local search in the manner of WalkSAT: it picks a cell in a run, flips it or moves a block onto it, and now and
   * then accepts a worse grid.
   * The number of blocks stays. False if runs remain after `moves` tries.
   */
  settle(moves: number, budget: Budget): boolean {
    const [grid, suspects, random] = [this.grid, this.#suspects, this.#random];
    for (let left = moves; suspects.length > 0; ) {
      const at = random.below(suspects.length);
      const suspect = suspects[at];
      budget.spend(2);
      if (this.#runs(suspect, grid[suspect]) === 0) {
        suspects[at] = suspects[suspects.length - 1];
        suspects.pop();
        continue;
      }
      if (left-- === 0) return false;
      const place = this.#memberOfRun(suspect);
      if (this.#blocked.length > 0 && random.fraction() < BLOCK_MOVE_SHARE) this.#tryBlock(place);
      else this.#tryFlip(place);
    }
    return true;
  }

  #tryFlip(place: number): void {
    if (this.#draft.stated[place] !== EMPTY) return;
    const mark = this.grid[place];
    if (this.#accepts(this.#runs(place, opposite(mark)) - this.#runs(place, mark))) this.flip(place);
  }

  #tryBlock(place: number): void {
    const freed = this.#random.pick(this.#blocked);
    const [from, to] = [this.#orbits[freed], this.#orbits[place]];
    if (from.length !== to.length || !this.#draft.isFree[place]) return;
    const added = from.reduce((sum, member) => sum + Math.min(this.#runs(member, O), this.#runs(member, X)), 0);
    if (!this.#accepts(to.reduce((sum, member) => sum - this.#runs(member, this.grid[member]), added))) return;
    this.block(place);
    this.open(freed);
  }

  #accepts(addedRuns: number): boolean {
    return addedRuns <= 0 || this.#random.fraction() < NOISE ** addedRuns;
  }

  #memberOfRun(place: number): number {
    const { triples } = this.#shape;
    const mark = this.grid[place];
    for (let k = this.#random.below(triples.length); ; k = (k + 1) % triples.length) {
      const [a, b] = [place + triples[k][0], place + triples[k][1]];
      if (this.grid[a] === mark && this.grid[b] === mark) return this.#random.pick([place, a, b]);
    }
  }

  #runs(place: number, mark: number): number {
    return mark === BLOCK ? 0 : countRuns(this.#shape, this.grid, place, mark);
  }
}
