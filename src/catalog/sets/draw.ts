import { anneal } from "../../core/search/anneal.ts";
import { Budget } from "../../core/search/budget.ts";
import type { Random } from "../../core/search/random.ts";
import { MAX_PUZZLES } from "../contests/contests.ts";
import { UNFAIR } from "../rows.ts";
import { ALL_STARS } from "../stars.ts";
import { findPoints } from "./points.ts";
import { type Choice, compareChoices, type Faults, measureFaults, sumTenths, type Terms } from "./terms.ts";

// Choosing the puzzles of a set, by simulated annealing. Breaking a term costs far more than any lack of style.

/** The share of its time that a set aims to fill. It leaves room for a made puzzle to take a little longer than asked. */
const AIMED_FILL = 0.97;
/** How many times as long as its first puzzle a set's last one ideally takes. */
const AIMED_RISE = 5;
const SEARCH = { temperature: 0.1, patience: 2500, steps: 8000 };

/** What it costs to break a term at all, and then for each unit of the fault. */
const BROKEN_COST = 30;
const FAULT_COSTS: Faults = { missing: 1e6, unfilled: 400, unfair: 40, uneven: 15, flat: 10, excess: 200 };
const STYLE_COSTS = { making: 40, fill: 30, size: 8, ladder: 12, stars: 12, modes: 12, fall: 1.5, neighbours: 0.3 };

/** How many puzzles suit a time: 7 for half an hour, 10 for an hour and 14 for two. */
function findUsualCount({ budget }: Terms): number {
  const minutes = budget / 10;
  return Math.min(MAX_PUZZLES, Math.ceil(minutes / 2.5), Math.round(Math.max(Math.sqrt(minutes / 0.6), minutes / 12)));
}

/** The ideal times of a set's puzzles, in tenths of a minute: a geometric series that fills the time. */
function planLadder(count: number, { budget }: Terms): number[] {
  const rise = Math.min(AIMED_RISE, Math.max(2, count - 4));
  const steps = Array.from({ length: count }, (_, k) => rise ** (k / Math.max(1, count - 1)));
  const scale = (AIMED_FILL * budget) / steps.reduce((sum, step) => sum + step, 0);
  return steps.map((step) => step * scale);
}

/** The chance that two puzzles drawn at random from a set have the same value (Simpson's index). */
function measureSameness(values: readonly unknown[]): number {
  const counts = new Map<unknown, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts.values()].reduce((sum, count) => sum + (count / values.length) ** 2, 0);
}

function* listCosts(set: readonly Choice[], terms: Terms, thrift: number): Generator<number> {
  const fill = sumTenths(set) / terms.budget;
  yield fill > 1 ? Infinity : STYLE_COSTS.fill * Math.abs(fill - AIMED_FILL);
  yield (thrift * STYLE_COSTS.making * sumTenths(set.filter(({ id }) => !id))) / (sumTenths(set) || 1);
  for (const [term, fault] of Object.entries(measureFaults(set, terms)))
    if (fault > 0) yield BROKEN_COST + FAULT_COSTS[term as keyof Faults] * fault;
  if (set.length === 0) return;
  if (!terms.count) yield STYLE_COSTS.size * Math.abs(Math.log(set.length / findUsualCount(terms)));
  yield STYLE_COSTS.stars * measureSameness(set.map(({ stars }) => stars));
  yield STYLE_COSTS.modes * measureSameness(set.map(({ family, mode }) => family + mode));
  const [ordered, ladder] = [set.toSorted(compareChoices), planLadder(set.length, terms)];
  yield ordered.reduce((sum, { tenths, family }, k) => {
    const before = ordered[k - 1];
    const falls = before && findPoints(before.tenths / 10) > findPoints(tenths / 10);
    return (
      sum +
      (STYLE_COSTS.ladder * Math.abs(Math.log(tenths / ladder[k]))) / set.length +
      (falls ? STYLE_COSTS.fall : 0) +
      (before?.family === family ? STYLE_COSTS.neighbours : 0)
    );
  }, 0);
}

/** The choices in groups that differ only in time, each with its quickest first. */
function groupKinds<One extends Choice>(quickestFirst: readonly One[]): One[][] {
  const kinds = new Map<string, One[]>();
  for (const choice of quickestFirst) {
    const key = `${choice.family} ${choice.stars} ${choice.mode} ${!choice.id}`;
    if (!kinds.get(key)?.push(choice)) kinds.set(key, [choice]);
  }
  return [...kinds.values()];
}

/** The choice of a kind that is nearest to a time and that a set can still take, by binary search. */
function findNearest<One extends Choice>(kind: readonly One[], tenths: number, set: readonly One[]): One | undefined {
  let [above, end] = [0, kind.length];
  while (above < end) {
    const middle = (above + end) >> 1;
    if (kind[middle].tenths < tenths) above = middle + 1;
    else end = middle;
  }
  const isTaken = (k: number): boolean => kind[k]?.id !== undefined && set.includes(kind[k]);
  let below = above - 1;
  while (isTaken(above)) above++;
  while (isTaken(below)) below--;
  const [longer, shorter] = [kind[above], kind[below]];
  return !longer || (shorter && tenths - shorter.tenths < longer.tenths - tenths) ? shorter : longer;
}

/** A first set, in which the families take turns, and each puzzle is near its ideal time and stars. */
function climbLadder<One extends Choice>(kinds: readonly One[][], terms: Terms, random: Random): One[] {
  const [set, ladder]: [One[], number[]] = [[], planLadder(terms.count ?? findUsualCount(terms), terms)];
  const turns = random.shuffle([...new Set(kinds.map(([{ family }]) => family))]);
  const allowed = terms.stars ?? ALL_STARS;
  for (const [k, ideal] of ladder.entries()) {
    const tenths = (ideal * (AIMED_FILL * terms.budget - sumTenths(set))) / ladder.slice(k).reduce((a, b) => a + b);
    const stars = allowed[Math.floor((k * allowed.length) / ladder.length)] ?? UNFAIR;
    const miss = (one: One): number =>
      Math.abs(Math.log(one.tenths / Math.max(1, tenths))) + 0.1 * Math.abs(one.stars - stars) + (one.id ? 0 : 0.4);
    const own = kinds.filter(([{ family }]) => family === turns[k % turns.length]);
    const near = random.shuffle(own.flatMap((kind) => findNearest(kind, tenths, set) ?? []));
    set.push(...near.sort((a, b) => miss(a) - miss(b)).slice(0, 1));
  }
  return set;
}

/** A set with one puzzle more, one fewer, or one replaced. Often a second is replaced too, to make up the time. */
function change<One extends Choice>(set: readonly One[], kinds: One[][], terms: Terms, random: Random): One[] {
  const changed = random.shuffle([...set]);
  const add = (tenths: number, family?: string): void => {
    const fitting = family && random.below(4) > 0 ? kinds.filter(([one]) => one.family === family) : kinds;
    const choice = findNearest(random.pick(fitting.length > 0 ? fitting : kinds), tenths, changed);
    if (choice) changed.push(choice);
  };
  const findGap = (): number => AIMED_FILL * terms.budget - sumTenths(changed);
  const step = random.below(terms.count === set.length ? 2 : 4);
  const [isAdding, isRemoving] = [step === 2 && set.length < MAX_PUZZLES, step === 3];
  const old = isAdding ? undefined : changed.shift();
  const usual = old?.tenths ?? terms.budget / (set.length + 1);
  if (!isRemoving) add(random.below(4) === 0 ? findGap() : usual * 2 ** (2 * random.fraction() - 1), old?.family);
  if (step > 0 && changed.length > 1 && random.below(4) > 0) {
    const [second] = changed.splice(0, 1);
    add(findGap(), changed.at(-1)?.family === second.family ? old?.family : second.family);
  }
  return changed;
}

/** The set without its longest puzzles, as far as they overrun the time. */
function trim<One extends Choice>(set: readonly One[], { budget }: Terms): One[] {
  const kept = set.toSorted((a, b) => a.tenths - b.tenths);
  while (sumTenths(kept) > budget) kept.pop();
  return kept;
}

/**
 * The set, in its order, that comes nearest to the terms and never overruns its time. With a count it has that many
 * puzzles, or else as many as can fit. `earlier` is a set to go on from, and `thrift` multiplies the cost of making.
 */
export function drawSet<One extends Choice>(
  choices: readonly One[],
  terms: Terms,
  random: Random,
  { earlier, thrift = 1 }: { readonly earlier?: readonly One[]; readonly thrift?: number } = {},
): One[] {
  const sorted = random.shuffle([...choices]).sort((a, b) => a.tenths - b.tenths);
  const [kinds, count] = [groupKinds(sorted), terms.count ?? 1];
  if (kinds.length === 0) return [];
  const costs = (set: readonly One[]): Iterable<number> => listCosts(set, terms, thrift);
  const weigh = (set: readonly One[]): number => [...costs(set)].reduce((sum, cost) => sum + cost);
  const quickest = sorted.slice(0, count).flatMap((one) => Array<One>(one.id ? 1 : count).fill(one));
  const [start] = [earlier ?? climbLadder(kinds, terms, random), quickest.slice(0, count)]
    .map((set) => trim(set, terms))
    .sort((a, b) => weigh(a) - weigh(b));
  const move = (set: readonly One[]): One[] => change(set, kinds, terms, random);
  const set = [...anneal(start, { ...SEARCH, move, costs }, random, new Budget()).state];
  // A stock that is too small for the time is taken whole, whatever that costs in style.
  const hasRoom = (): boolean => !terms.count && set.length < MAX_PUZZLES && measureFaults(set, terms).unfilled > 0;
  for (const choice of hasRoom() ? sorted.toSorted(compareChoices) : []) {
    if (!hasRoom()) break;
    if (!set.includes(choice) && sumTenths(set) + choice.tenths <= terms.budget) set.push(choice);
  }
  return set.sort(compareChoices);
}
