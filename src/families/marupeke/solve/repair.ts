import type { Repair } from "../../../core/contract/family.ts";
import { anneal } from "../../../core/search/anneal.ts";
import { Budget } from "../../../core/search/budget.ts";
import { Random } from "../../../core/search/random.ts";
import {
  BLOCK,
  EMPTY,
  formatRows,
  type Grid,
  isMark,
  O,
  opposite,
  parseGrid,
  SYMBOLS,
  shapeOfRows,
  X,
} from "../grid.ts";
import { makePuzzle, namePlace } from "../rules.ts";
import type { MarupekePuzzle } from "../types.ts";
import { Search } from "./search.ts";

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

function describeChange(cell: string, was: string, now: string): string {
  if (was === ".") return `add ${now} in ${cell}`;
  return now === "." ? `remove the ${was} in ${cell}` : `change ${cell} from ${was} to ${now}`;
}

/** The fewest changes of marks that a bounded search finds to make a draft proper. Blocks stay. */
export function repair(puzzle: MarupekePuzzle, budget = new Budget()): Repair<MarupekePuzzle> | undefined {
  const { rows, name, author } = puzzle;
  const [shape, draft, random] = [shapeOfRows(rows), parseGrid(rows), new Random("repair")];
  const layout = draft.map((value) => (value === BLOCK ? BLOCK : EMPTY));
  const search = new Search(shape, layout, budget);
  const listChanges = (position: Grid): number[] => shape.places.filter((place) => position[place] !== draft[place]);
  const isProper = (position: Grid): boolean =>
    position.includes(EMPTY) && search.completes(position) && !search.findOtherFilling(position, search.filling);
  const first = isProper(draft) ? draft : propose(search, draft, random);
  if (!first) return undefined;
  const costs = (position: Grid): number[] => [Math.max(0, listChanges(position).length - 1)];
  const move = (): Grid | undefined => propose(search, draft, random);
  const { state: proposed, cost } = anneal(
    first,
    { move, costs, steps: MAX_STEPS, patience: PATIENCE },
    random,
    budget,
  );
  // A single change may have been missed, and there are few enough to try each.
  const end = budget.spent + MAX_STEPS;
  let mended = proposed;
  for (const place of cost > 0 ? shape.places : []) {
    if (mended !== proposed || budget.spent > end) break;
    const values = [EMPTY, O, X].filter((value) => layout[place] === EMPTY && value !== draft[place]);
    mended = values.map((value): Grid => draft.with(place, value)).find(isProper) ?? proposed;
  }
  return {
    puzzle: { ...makePuzzle(formatRows(shape, mended)), ...(name ? { name } : {}), ...(author ? { author } : {}) },
    changes: listChanges(mended).map((place) =>
      describeChange(namePlace(shape, place), SYMBOLS[draft[place]], SYMBOLS[mended[place]]),
    ),
  };
}
