import { anneal } from "../../../core/search/anneal.ts";
import type { Budget } from "../../../core/search/budget.ts";
import type { Random } from "../../../core/search/random.ts";
import { BLOCK, EMPTY, type Grid, isMark, O, opposite, type Shape, X } from "../grid.ts";
import { Search } from "../solve/search.ts";

/** After the first proposal, a better one is sought for this many steps, or until this many tries bring none. */
const MAX_STEPS = 30_000_000;
const PATIENCE = 60;

/** A filling that keeps many of a draft's clues. `search` knows the draft's blocks alone. */
function findNearAnswer(search: Search, draft: Grid, random: Random): Grid {
  search.prefer(draft.map((value) => (value === EMPTY ? random.pick([O, X]) : value)));
  if (search.completes(draft)) return search.filling;
  const kept = draft.map(() => EMPTY);
  search.completes(kept);
  let answer = search.filling;
  for (const place of random.shuffle([...draft.keys()].filter((place) => isMark(draft[place])))) {
    if (answer[place] !== draft[place] && search.allows(kept, place, draft[place])) answer = search.filling;
    if (answer[place] === draft[place]) kept[place] = draft[place];
  }
  return answer;
}

/**
 * One randomised greedy repair. It picks an answer that keeps many clues, and changes the other clues to fit. Then it
 * adds a clue against each other filling, and removes the added clues that turn out to be needless.
 */
function propose(search: Search, draft: Grid, random: Random): Grid | undefined {
  const [answer, places] = [findNearAnswer(search, draft, random), [...draft.keys()]];
  const position = draft.map((value, place) => (value === EMPTY ? EMPTY : answer[place]));
  for (;;) {
    const rival = search.findOtherFilling(position, answer);
    if (!rival) break;
    const place = random.pick(places.filter((place) => rival[place] !== answer[place]));
    position[place] = answer[place];
  }
  const erase = (place: number): boolean => {
    const isNeedless = !search.allows(position.with(place, EMPTY), place, opposite(answer[place]));
    if (isNeedless) position[place] = EMPTY;
    return isNeedless;
  };
  const marked = places.filter((place) => isMark(position[place]));
  for (const place of marked) if (draft[place] === EMPTY) erase(place);
  return position.includes(EMPTY) || marked.some(erase) ? position : undefined;
}

export function countChanges(position: Grid, original: Grid): number {
  return position.reduce((sum, value, place) => sum + (value === original[place] ? 0 : 1), 0);
}

/** The nearest proper position that a bounded search finds by changing marks alone. */
export function makeProper(shape: Shape, original: Grid, random: Random, budget: Budget): Grid | undefined {
  const search = new Search(
    shape,
    original.map((value) => (value === BLOCK ? BLOCK : EMPTY)),
    budget,
  );
  const move = (): Grid | undefined => propose(search, original, random);
  const costs = (position: Grid): number[] => [Math.max(0, countChanges(position, original) - 1)];
  const first = move();
  return first && anneal(first, { move, costs, steps: MAX_STEPS, patience: PATIENCE }, random, budget).state;
}
