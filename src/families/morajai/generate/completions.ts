import type { Candidate } from "../../../core/contract/generator.ts";
import { rememberLatest } from "../../../core/reading/memo.ts";
import type { Budget } from "../../../core/search/budget.ts";
import type { Random } from "../../../core/search/random.ts";
import { boundComplexity } from "../grade/complexity.ts";
import { pack, unpack } from "../rules.ts";
import { listHopefulBoxes } from "../solve/obstacles.ts";
import { reachBoxes } from "../solve/reachable.ts";
import { makeHopeTest } from "../solve/search.ts";
import type { MoraJaiPuzzle, Presses } from "../types.ts";
import { findComplexityRange, intersect, isEmpty } from "./complexity-range.ts";
import { judge } from "./judge.ts";
import { listBoxes, listOpenPlaces } from "./moves.ts";
import { listNeeds } from "./needs.ts";
import type { Request } from "./request.ts";

/** Four open tiles or goals have this many completions. */
const MAX_COMPLETIONS = 10_000;

export function hasFewCompletions(request: Request): boolean {
  const starts = request.palette.length ** listOpenPlaces(request).length;
  return starts <= MAX_COMPLETIONS && starts * listBoxes(request).length <= MAX_COMPLETIONS;
}

/** Whether a box of this depth may meet a request, as far as the depth tells. */
export function suitsDepth(request: Request, depth: number): boolean {
  const least = Math.max(request.depths[0], ...request.uses.map((name) => listNeeds(name).leastDepth));
  return depth >= least && !isEmpty(intersect(findComplexityRange(request, depth), boundComplexity(depth)));
}

/** Every completion of a request that has few. Each is tried when it is first wanted, and its verdict is kept. */
class Completions {
  readonly #request: Request;
  readonly #starts: number[];
  readonly #boxes: number[];
  readonly #hasHope: (state: number) => boolean;
  /** For each start that has been searched, a shortest solution of each box whose depth suits. */
  readonly #solutions = new Map<number, Map<number, Presses>>();
  readonly #verdicts = new Map<number, Candidate<MoraJaiPuzzle>>();
  readonly #fingerprints = new Set<string>();

  constructor(request: Request) {
    const { tiles, palette, colorCount, uses } = request;
    const needed = uses.flatMap((name) => listNeeds(name).colors);
    this.#request = request;
    this.#boxes = listBoxes(request);
    this.#hasHope = makeHopeTest(...this.#boxes);
    this.#starts = listOpenPlaces(request)
      .reduce((all, place) => all.flatMap((some) => palette.map((color) => some.with(place, color))), [tiles])
      .filter(
        (all) => (!colorCount || new Set(all).size === colorCount) && needed.every((color) => all.includes(color)),
      )
      .map(pack)
      .filter(this.#hasHope);
  }

  get #size(): number {
    return this.#starts.length * this.#boxes.length;
  }

  /** No more different puzzles than this meet the request. It is exact once all have been tried. */
  get most(): number {
    return this.#fingerprints.size + this.#size - this.#verdicts.size;
  }

  #solveAll(start: number, budget: Budget): Map<number, Presses> {
    const request = this.#request;
    const reach = { maxDepth: request.depths[1], maxStates: Infinity, hasHope: this.#hasHope };
    const boxes = this.#boxes.length > 1 ? listHopefulBoxes(unpack(start), this.#boxes) : this.#boxes;
    const groups = [...reachBoxes(start, boxes, reach, budget)].filter(([{ depth }]) => suitsDepth(request, depth));
    const solutions = new Map(groups.flat().map(({ box, solution }) => [box, solution()]));
    this.#solutions.set(start, solutions);
    return solutions;
  }

  #try(index: number, budget: Budget): Candidate<MoraJaiPuzzle> {
    const [start, box] = [
      this.#starts[Math.floor(index / this.#boxes.length)],
      this.#boxes[index % this.#boxes.length],
    ];
    const solution = (this.#solutions.get(start) ?? this.#solveAll(start, budget)).get(box);
    const verdict = solution
      ? judge(start, { box, solution: () => [...solution] }, this.#request, budget).verdict
      : { dropped: "depth" };
    if ("puzzle" in verdict) this.#fingerprints.add(verdict.puzzle.grade.fingerprint);
    this.#verdicts.set(index, verdict);
    return verdict;
  }

  /** The first in a random order that meets the request, so each is as likely as any other. */
  pick(random: Random, budget: Budget): Candidate<MoraJaiPuzzle> | undefined {
    for (const index of random.shuffle(Uint16Array.from({ length: this.#size }, (_, k) => k))) {
      const verdict = this.#verdicts.get(index) ?? this.#try(index, budget);
      if ("puzzle" in verdict) return verdict;
    }
    return undefined;
  }
}

/** The candidates of a batch share what has been tried. That changes how long one takes, and never what it is. */
const findCompletions = rememberLatest((request) => new Completions(JSON.parse(request)), 4);

/** A completion that meets the first of these requests that any meets. The last must allow all that the others do. */
export function pickCompletion(requests: readonly Request[], random: Random, budget: Budget): Candidate<MoraJaiPuzzle> {
  const tables = requests.map((request) => findCompletions(JSON.stringify(request)));
  for (const table of tables) {
    const found = table.pick(random, budget);
    if (found) return { ...found, outOf: tables[tables.length - 1].most };
  }
  return { dropped: "exhausted", outOf: 0 };
}
