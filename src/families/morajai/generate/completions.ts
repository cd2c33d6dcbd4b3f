import type { Candidate } from "../../../core/contract/generator.ts";
import { rememberLatest } from "../../../core/reading/memo.ts";
import type { Budget } from "../../../core/search/budget.ts";
import type { Random } from "../../../core/search/random.ts";
import { boundComplexity } from "../grade/complexity.ts";
import { pack, unpack } from "../rules.ts";
import { makeHopeTest } from "../solve/hope.ts";
import { listHopefulBoxes } from "../solve/obstacles.ts";
import { type Reach, reachBoxes } from "../solve/reachable.ts";
import { DepthSieve } from "../solve/sieve.ts";
import type { MoraJaiPuzzle, Presses } from "../types.ts";
import { findComplexityRange, intersect, isEmpty } from "./complexity-range.ts";
import { judge } from "./judge.ts";
import { listBoxes, listOpenPlaces } from "./moves.ts";
import { listNeeds } from "./needs.ts";
import { applyLimits, type Request } from "./request.ts";

/** Four open tiles or goals have this many completions. */
const MAX_COMPLETIONS = 10_000;

/** With more choices of goals than this, one search from each start serves them all. With fewer, each has a sieve. */
const MAX_SIEVES = 10;
/** Most boxes are decided within this many states, so a first look goes no further. */
const FEW_STATES = 15_000;

/** The steps that a candidate gives to completions not yet tried, when it only repeats an earlier one. */
const STEPS_A_REPEAT = 200_000;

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
  readonly #reach: Required<Reach>;
  readonly #sieves: DepthSieve[];
  /** For each start that has been searched, a shortest solution of each box that it reaches. Sieves have no need of it. */
  readonly #solutions = new Map<number, Map<number, Presses>>();
  readonly #verdicts = new Map<number, Candidate<MoraJaiPuzzle>>();
  readonly #fingerprints = new Set<string>();

  constructor(request: Request, maxStates: number) {
    const { tiles, palette, colorCount, uses } = request;
    const needed = uses.flatMap((name) => listNeeds(name).colors);
    this.#request = request;
    this.#boxes = listBoxes(request);
    const depths = [...Array(request.depths[1] + 1).keys()].filter((depth) => suitsDepth(request, depth));
    this.#reach = { maxDepth: depths.at(-1) ?? 0, maxStates, hasHope: makeHopeTest(...this.#boxes) };
    this.#starts = listOpenPlaces(request)
      .reduce((all, place) => all.flatMap((some) => palette.map((color) => some.with(place, color))), [tiles])
      .filter(
        (all) => (!colorCount || new Set(all).size === colorCount) && needed.every((color) => all.includes(color)),
      )
      .map(pack)
      .filter(this.#reach.hasHope);
    this.#sieves = (this.#boxes.length > MAX_SIEVES ? [] : this.#boxes).map(
      (box) => new DepthSieve(box, this.#starts, depths[0], { ...this.#reach, hasHope: makeHopeTest(box) }),
    );
  }

  get #size(): number {
    return this.#starts.length * this.#boxes.length;
  }

  /** No more different puzzles than this meet the request. It is exact once all have been tried. */
  get most(): number {
    return this.#fingerprints.size + this.#size - this.#verdicts.size;
  }

  #solve(start: number, choice: number, budget: Budget): Presses | undefined {
    if (this.#sieves.length > 0) return this.#sieves[choice].findSolution(start, budget);
    if (!this.#solutions.has(start)) {
      const groups = [...reachBoxes(start, listHopefulBoxes(unpack(start), this.#boxes), this.#reach, budget)];
      this.#solutions.set(start, new Map(groups.flat().map(({ box, solution }) => [box, solution()])));
    }
    return this.#solutions.get(start)?.get(this.#boxes[choice]);
  }

  #try(index: number, budget: Budget): Candidate<MoraJaiPuzzle> {
    const [start, choice] = [this.#starts[Math.floor(index / this.#boxes.length)], index % this.#boxes.length];
    const solution = this.#solve(start, choice, budget);
    const verdict =
      solution && suitsDepth(this.#request, solution.length)
        ? judge(start, { box: this.#boxes[choice], solution: () => [...solution] }, this.#request, budget).verdict
        : { dropped: "depth" };
    if ("puzzle" in verdict) this.#fingerprints.add(verdict.puzzle.grade.fingerprint);
    this.#verdicts.set(index, verdict);
    return verdict;
  }

  /** Tries some of those that are left, so that a batch which has all that fit soon has the proof of it. */
  tryMore(budget: Budget): void {
    for (let index = 0, end = budget.spent + STEPS_A_REPEAT; index < this.#size && budget.spent < end; index++)
      if (!this.#verdicts.has(index)) this.#try(index, budget);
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
const findCompletions = rememberLatest((key) => {
  const { request, maxStates = Infinity } = JSON.parse(key);
  return new Completions(request, maxStates);
}, 6);

const picked = new WeakSet<Candidate>();

/**
 * A completion of a request that has few. Unless it `isImpartial`, it prefers one that is quick to find, and one that
 * keeps to the defaults. It gives none only when it has tried them all to the end.
 */
export function pickCompletion(
  request: Request,
  isImpartial: boolean,
  random: Random,
  budget: Budget,
): Candidate<MoraJaiPuzzle> {
  const all = findCompletions(JSON.stringify({ request: applyLimits(request) }));
  const preferred = [
    ...(listOpenPlaces(request).length > 2 ? [{ request, maxStates: FEW_STATES }] : []),
    ...(request.limits ? [{ request }] : []),
  ];
  let found: Candidate<MoraJaiPuzzle> | undefined;
  for (const key of isImpartial ? [] : preferred) found ??= findCompletions(JSON.stringify(key)).pick(random, budget);
  found ??= all.pick(random, budget) ?? { dropped: "exhausted" };
  if (picked.has(found)) all.tryMore(budget);
  picked.add(found);
  return { ...found, outOf: all.most };
}
