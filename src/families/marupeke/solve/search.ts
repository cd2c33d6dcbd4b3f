import type { Budget } from "../../../core/search/budget.ts";
import { ClauseSolver, makeLiteral } from "../../../core/search/clause-solver.ts";
import { BLOCK, cellOf, type Grid, isMark, makeGrid, O, type Shape, X } from "../grid.ts";

/**
 * Complete search over the fillings of a position, by clause learning (CDCL). A cell's variable is true where it holds
 * O.
 */
export class Search {
  readonly #shape: Shape;
  readonly #position: Grid;
  readonly #budget: Budget;
  readonly #solver: ClauseSolver;

  constructor(shape: Shape, position: Grid, budget: Budget) {
    [this.#shape, this.#position, this.#budget] = [shape, position, budget];
    this.#solver = new ClauseSolver(shape.places.length);
    for (const place of shape.places) {
      if (position[place] === BLOCK) this.#solver.add([this.#literal(place, O)]);
      if (isMark(position[place])) this.#solver.add([this.#literal(place, position[place])]);
    }
    for (const place of shape.places) {
      for (const step of shape.directions) {
        const triple = [place, place + step, place + 2 * step];
        if (triple.some((member) => position[member] === BLOCK)) continue;
        for (const mark of [O, X]) this.#solver.add(triple.map((member) => this.#literal(member, mark)));
      }
    }
    budget.spend(10 * shape.places.length);
  }

  /** The filling that the last successful search found. */
  get filling(): Grid {
    return makeGrid(this.#shape, (place, cell) =>
      this.#position[place] === BLOCK ? BLOCK : this.#solver.holds(cell) ? O : X,
    );
  }

  /** Yields once for each filling, which `filling` then gives. */
  fillings(): Generator<void> {
    return this.#solver.solutions(this.#budget);
  }

  /** Sets the saved phases, so that the next search tries these marks first. */
  prefer(marks: Grid): void {
    for (const literal of this.#literals(marks)) this.#solver.prefer(literal);
  }

  /** Whether some filling has all of these marks. */
  completes(marks: Grid): boolean {
    return this.#solver.solve(this.#literals(marks), this.#budget);
  }

  /** Whether some filling has all of these marks and one more. */
  allows(marks: Grid, place: number, mark: number): boolean {
    return this.#solver.solve([...this.#literals(marks), this.#literal(place, mark)], this.#budget);
  }

  /** A filling that has these marks and differs from `answer`. */
  findOtherFilling(marks: Grid, answer: Grid): Grid | undefined {
    for (const _ of this.#solver.solutions(this.#budget, this.#literals(marks))) {
      const { filling } = this;
      this.#budget.spend(filling.length);
      if (filling.some((value, place) => value !== answer[place])) return filling;
    }
    return undefined;
  }

  #literals(marks: Grid): number[] {
    return this.#shape.places
      .filter((place) => isMark(marks[place]))
      .map((place) => this.#literal(place, marks[place]));
  }

  #literal(place: number, mark: number): number {
    return makeLiteral(cellOf(this.#shape, place), mark === O);
  }
}

/** The first two fillings of a position, or as many as there are. */
export function findTwoFillings(shape: Shape, position: Grid, budget: Budget): Grid[] {
  const search = new Search(shape, position, budget);
  const found: Grid[] = [];
  for (const _ of search.fillings()) if (found.push(search.filling) === 2) break;
  return found;
}
