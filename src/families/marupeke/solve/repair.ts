import type { Repair } from "../../../core/contract/family.ts";
import { Budget } from "../../../core/search/budget.ts";
import { Random } from "../../../core/search/random.ts";
import {
  BLOCK,
  EMPTY,
  formatRows,
  type Grid,
  isMark,
  makeGrid,
  O,
  opposite,
  parseGrid,
  type Shape,
  SYMBOLS,
  shapeOfRows,
  X,
} from "../grid.ts";
import { makePuzzle, namePlace } from "../rules.ts";
import type { MarupekePuzzle } from "../types.ts";
import { Search } from "./search.ts";

/** After the first proposal, better ones are sought for this many steps and tries. */
const MAX_STEPS = 30_000_000;
const MAX_TRIES = 60;

/** Searches for proper puzzles that have a draft's blocks and most of its clues. */
class Repairer {
  readonly #shape: Shape;
  readonly #draft: Grid;
  readonly #search: Search;
  readonly #budget: Budget;
  readonly #random = new Random("repair");

  constructor(shape: Shape, draft: Grid, budget: Budget) {
    [this.#shape, this.#draft, this.#budget] = [shape, draft, budget];
    this.#search = new Search(
      shape,
      makeGrid(shape, (place) => (draft[place] === BLOCK ? BLOCK : EMPTY)),
      budget,
    );
  }

  listChanges(position: Grid): number[] {
    return this.#shape.places.filter((place) => position[place] !== this.#draft[place]);
  }

  isProper(position: Grid): boolean {
    return (
      position.includes(EMPTY) &&
      this.#search.completes(position) &&
      !this.#search.findOtherFilling(position, this.#search.filling)
    );
  }

  /** Each position that differs from the draft in one cell. */
  *listNeighbours(): Generator<Grid> {
    for (const place of this.#shape.places.filter((place) => this.#draft[place] !== BLOCK)) {
      for (const value of [EMPTY, O, X]) if (value !== this.#draft[place]) yield this.#draft.with(place, value);
    }
  }

  /**
   * One randomised greedy repair. It picks an answer that keeps many clues, and changes the other clues to fit. Then it
   * adds a clue against each other filling, and removes the added clues that turn out to be needless.
   */
  propose(): Grid | undefined {
    const answer = this.#findNearAnswer();
    const position = makeGrid(this.#shape, (place) => (this.#draft[place] === EMPTY ? EMPTY : answer[place]));
    for (
      let rival = this.#search.findOtherFilling(position, answer);
      rival;
      rival = this.#search.findOtherFilling(position, answer)
    ) {
      const other = rival;
      const place = this.#random.pick(this.#shape.places.filter((place) => other[place] !== answer[place]));
      position[place] = answer[place];
    }
    const erase = (place: number): boolean => {
      position[place] = EMPTY;
      if (!this.#search.allows(position, place, opposite(answer[place]))) return true;
      position[place] = answer[place];
      return false;
    };
    for (const place of this.listChanges(position)) if (this.#draft[place] === EMPTY) erase(place);
    const marked = this.#shape.places.filter((place) => isMark(position[place]));
    return position.includes(EMPTY) || marked.some(erase) ? position : undefined;
  }

  #findNearAnswer(): Grid {
    const [search, draft] = [this.#search, this.#draft];
    search.prefer(
      makeGrid(this.#shape, (place) => (draft[place] === EMPTY ? this.#random.pick([O, X]) : draft[place])),
    );
    if (search.completes(draft)) return search.filling;
    const kept = makeGrid(this.#shape, () => EMPTY);
    search.completes(kept);
    let answer = search.filling;
    for (const place of this.#random.shuffle(this.#shape.places.filter((place) => isMark(draft[place])))) {
      this.#budget.spend();
      if (answer[place] !== draft[place] && search.allows(kept, place, draft[place])) answer = search.filling;
      if (answer[place] === draft[place]) kept[place] = draft[place];
    }
    return answer;
  }
}

/** The fewest changes of marks that a bounded search finds to make a draft proper. Blocks stay. */
export function repair(
  { rows, name, author }: MarupekePuzzle,
  budget = new Budget(),
): Repair<MarupekePuzzle> | undefined {
  const [shape, draft] = [shapeOfRows(rows), parseGrid(rows)];
  const repairer = new Repairer(shape, draft, budget);
  let best = repairer.isProper(draft) ? draft : repairer.propose();
  if (!best) return undefined;
  let fewest = repairer.listChanges(best).length;
  const end = budget.spent + MAX_STEPS;
  for (let tries = 0; tries < MAX_TRIES && fewest > 1 && budget.spent < end; tries++) {
    const next: Grid = repairer.propose() ?? best;
    if (repairer.listChanges(next).length < fewest) [best, fewest] = [next, repairer.listChanges(next).length];
  }
  for (const next of repairer.listNeighbours()) {
    if (fewest <= 1 || budget.spent > end + MAX_STEPS) break;
    if (repairer.isProper(next)) [best, fewest] = [next, 1];
  }
  const mended = best;
  const changes = repairer.listChanges(mended).map((place) => {
    const [cell, was, now] = [namePlace(shape, place), SYMBOLS[draft[place]], SYMBOLS[mended[place]]];
    return was === "."
      ? `add ${now} in ${cell}`
      : now === "."
        ? `remove the ${was} in ${cell}`
        : `change ${cell} from ${was} to ${now}`;
  });
  return {
    puzzle: { ...makePuzzle(formatRows(shape, mended)), ...(name ? { name } : {}), ...(author ? { author } : {}) },
    changes,
  };
}
