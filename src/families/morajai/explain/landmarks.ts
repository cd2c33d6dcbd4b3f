import { Budget, withinBudget } from "../../../core/search/budget.ts";
import { encodeColor } from "../colors.ts";
import { type TracedPress, tracePresses } from "../grade/press-trace.ts";
import { decodeGoals, encodeGoals, encodeState, pack, unpack } from "../rules.ts";
import { search } from "../solve/search.ts";
import type { Color, MoraJaiPuzzle, Presses } from "../types.ts";
import { ACTION_KINDS, type Action, countGain, listActions } from "./actions.ts";
import {
  forces,
  makeColorGraph,
  makeFullGraph,
  makeShortestGraph,
  type PressGraph,
  sortTiles,
} from "./press-graphs.ts";

// A landmark, as in classical planning, is something that every solution does. The candidates are the actions of one
// shortest solution, and each is proved by showing that no path avoids it.

/** A proof that fills more states than this is given up, and its claim is not made. */
const MAX_PROOF_STATES = 8000;
/** How many candidates are tried on the graph of all solutions, which is the slow one. */
const MAX_SEARCHED = 5;

export interface Landmarks {
  /** The shortest solution that comes first in dictionary order. */
  readonly solution: Presses;
  /** Changes of colour that every solution makes in this order, as the numbers of tiles of each colour show. */
  readonly inOrder: readonly Action[];
  /** Other actions of every shortest solution, those that tell most first. */
  readonly others: readonly Action[];
  /** Whether it can be proved that longer solutions do an action too. */
  isUnavoidable(action: Action): boolean;
}

/** The landmarks of a whole explanation, by what is proved of them. */
export interface ProvedLandmarks extends Pick<Landmarks, "inOrder"> {
  readonly always: readonly Action[];
  /** A longer solution may or may not avoid these. */
  readonly shortest: readonly Action[];
}

export function countColor(all: readonly Color[], color: Color): number {
  return all.filter((one) => one === color).length;
}

/** The colours that more goals have than tiles. */
export function listShortColors({ tiles, goals }: Pick<MoraJaiPuzzle, "tiles" | "goals">): Color[] {
  return [...new Set(goals)].filter((color) => countColor(goals, color) > countColor(tiles, color));
}

function proves(graph: PressGraph, actions: readonly Pick<Action, "isDoneBy">[]): boolean {
  const tests = actions.map(({ isDoneBy }) => isDoneBy);
  return withinBudget(
    () => forces(graph, tests, new Budget({ steps: MAX_PROOF_STATES })),
    () => false,
  );
}

/**
 * Takes from each press a change of colour with which the chain can still be proved. Two changes may both be needed, but
 * in either order. So the presses that `supply` a colour of which the goals are short get their turn first.
 */
function findChain(colors: PressGraph, byPress: readonly (readonly Action[])[], supply: readonly boolean[]): Action[] {
  let chain: Action[][] = byPress.map(() => []);
  for (const k of [...byPress.keys()].sort((a, b) => Number(supply[b]) - Number(supply[a]))) {
    const longer = byPress[k].filter(({ kind }) => kind === "recolor").map((action) => chain.with(k, [action]));
    chain = longer.find((actions) => proves(colors, actions.flat())) ?? chain;
  }
  return chain.flat();
}

/** The actions of every shortest solution that are not yet told. One change of colour is enough to say of a press. */
function listCandidates(
  shortest: PressGraph,
  byPress: readonly (readonly Action[])[],
  told: readonly Action[],
): Action[] {
  const found = new Map(told.map((action) => [action.text, action]));
  for (const actions of byPress) {
    const recolorings = actions.filter(({ kind }) => kind === "recolor");
    const isTold = recolorings.some(({ text }) => found.has(text));
    const recoloring = isTold ? undefined : recolorings.find((action) => proves(shortest, [action]));
    const others = actions.filter(
      (action) => action.kind !== "recolor" && !found.has(action.text) && proves(shortest, [action]),
    );
    for (const action of recoloring ? [recoloring, ...others] : others) found.set(action.text, action);
  }
  return [...found.values()]
    .filter((action) => !told.includes(action))
    .sort((a, b) => ACTION_KINDS.indexOf(a.kind) - ACTION_KINDS.indexOf(b.kind));
}

/** Undefined if the box is unsolvable. Only the search for the shortest solutions spends `budget`. */
export function findLandmarks({ tiles, goals }: MoraJaiPuzzle, budget: Budget): Landmarks | undefined {
  const [box, start] = [encodeGoals(goals), encodeState(tiles)];
  const outcome = search(box, start, budget, true);
  if ("reason" in outcome) return undefined;
  const trace = tracePresses(start, outcome.first);
  const byPress = trace.map((press) => listActions(press, unpack(start), decodeGoals(box)));
  const short = listShortColors({ tiles, goals }).map(encodeColor);
  const supply = trace.map((press) => short.some((color) => countGain(press, color) > 0));
  const colors = makeColorGraph(box, start);
  const inOrder = findChain(colors, byPress, supply);
  return {
    solution: outcome.first,
    inOrder,
    others: listCandidates(makeShortestGraph(outcome.layers), byPress, inOrder),
    // The graph of colours forgets places, so it can prove nothing of an action that names one.
    isUnavoidable: (action) =>
      (action.kind === "recolor" && proves(colors, [action])) || proves(makeFullGraph(box, start), [action]),
  };
}

const known = new WeakMap<MoraJaiPuzzle, ProvedLandmarks>();

/** They are proved once for all the solutions of a puzzle. There are none if it is unsolvable, or the budget runs out. */
export function proveLandmarks(puzzle: MoraJaiPuzzle, budget: Budget): ProvedLandmarks {
  const prove = (): ProvedLandmarks | undefined => {
    const found = findLandmarks(puzzle, budget);
    if (!found) return undefined;
    const always = found.others.slice(0, MAX_SEARCHED).filter(found.isUnavoidable);
    return { inOrder: found.inOrder, always, shortest: found.others.filter((action) => !always.includes(action)) };
  };
  const proved = known.get(puzzle) ?? withinBudget(prove, () => undefined);
  if (proved) known.set(puzzle, proved);
  return proved ?? { inOrder: [], always: [], shortest: [] };
}

/** Whether a press of a solution is proved to leave colours from which the earlier ones cannot be made again. */
export function isIrreversible({ before, state }: TracedPress, box: number): boolean {
  const earlier = sortTiles(pack(before));
  return proves({ ...makeColorGraph(box, state), isWon: (mix) => mix === earlier }, [{ isDoneBy: () => false }]);
}
