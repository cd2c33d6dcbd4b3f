import { pushTo } from "../../../core/lists.ts";
import { ClauseSolver, makeLiteral } from "../../../core/search/clause-solver.ts";
import { listCells, OFF_BOARD, SIDES } from "../geometry.ts";
import type { Tiling } from "./model.ts";
import type { Position } from "./position.ts";

/** Clauses whose helper variables all follow from the others, so that each tiling is one solution. */
class Clauses {
  readonly list: number[][] = [];
  variables = 0;

  fresh(): number {
    return makeLiteral(this.variables++);
  }

  /** A literal that is true exactly when one of these is. */
  any(literals: readonly number[]): number {
    if (literals.length === 1) return literals[0];
    const some = this.fresh();
    this.list.push([some ^ 1, ...literals]);
    for (const literal of literals) this.list.push([literal ^ 1, some]);
    return some;
  }

  exactlyOne(literals: readonly number[]): void {
    this.list.push([...literals]);
    for (let k = 1, earlier = literals[0]; k < literals.length; k++) {
      this.list.push([earlier ^ 1, literals[k] ^ 1]);
      earlier = this.any([earlier, literals[k]]);
    }
  }
}

/** The tilings of a position in which no stock can run out, by conflict-driven clause learning. */
export function* tilingsByLearning(position: Position): Generator<() => Tiling> {
  const { model, budget } = position;
  const clauses = new Clauses();
  const options = listCells(model.puzzle).map(
    (cell) => new Map(position.facesAt(cell).map((face) => [face, clauses.fresh()])),
  );
  const showing = options.flatMap((faces) =>
    SIDES.map((side) => {
      const byColor = new Map<number, number[]>();
      for (const [face, literal] of faces) pushTo(byColor, model.palette.sides[face][side], literal);
      return new Map(Array.from(byColor, ([color, literals]) => [color, clauses.any(literals)]));
    }),
  );
  options.forEach((faces, cell) => {
    if (!position.isEmpty(cell)) return;
    budget.spend(50 * faces.size);
    clauses.exactlyOne([...faces.values()]);
    for (const [face, literal] of faces) {
      for (const part of model.spread(cell, face)) {
        if (part.cell !== cell) clauses.list.push([literal ^ 1, options[part.cell].get(part.face) ?? literal ^ 1]);
      }
    }
    for (const side of SIDES) {
      const beyond = model.neighbours[4 * cell + side];
      if (beyond === OFF_BOARD || beyond === cell || !position.isEmpty(beyond)) continue;
      const facing = showing[4 * beyond + (side ^ 2)];
      for (const [color, literal] of showing[4 * cell + side])
        if (color !== 0) clauses.list.push([literal ^ 1, ...[color, 0].flatMap((one) => facing.get(one) ?? [])]);
    }
  });
  const solver = new ClauseSolver(clauses.variables);
  for (const clause of clauses.list) solver.add([...new Set(clause)]);
  const tiling = (): Tiling =>
    position.tiling.map(
      (face, cell) => [...options[cell]].find(([, literal]) => solver.holds(literal >> 1))?.[0] ?? face,
    );
  for (const _ of solver.solutions(budget)) yield tiling;
}
