import { pushTo } from "../../core/lists.ts";
import type { Budget } from "../../core/search/budget.ts";
import type { Side } from "../../families/wang/types.ts";
import type { Formula } from "../sat.ts";
import type { Option, Rules, Square } from "./rules.ts";

const MAX_PAIRWISE = 6;

class Builder implements Formula {
  variables: number;
  readonly clauses: number[][] = [];

  readonly #budget: Budget;

  constructor(variables: number, budget: Budget) {
    [this.variables, this.#budget] = [variables, budget];
  }

  /** By pairs where they are few, and otherwise by a sequential counter. */
  atMost(most: number, literals: readonly number[]): void {
    if (most >= literals.length) return;
    this.#budget.spend(most * literals.length);
    if (most === 1 && literals.length <= MAX_PAIRWISE) {
      for (const [k, one] of literals.entries())
        for (const other of literals.slice(0, k)) this.clauses.push([-one, -other]);
      return;
    }
    // `reached[j]`: more than j of the literals so far are true.
    let reached: number[] = [];
    for (const literal of literals) {
      if (reached.length === most) this.clauses.push([-literal, -reached[most - 1]]);
      const before = reached;
      reached = Array.from({ length: Math.min(most, before.length + 1) }, () => ++this.variables);
      reached.forEach((now, j) => {
        this.clauses.push(j === 0 ? [-literal, now] : [-literal, -before[j - 1], now]);
        if (j < before.length) this.clauses.push([-before[j], now]);
      });
    }
  }
}

/** With no tile to spare, no wildcard and no mates, a colour whose sides the border's walls all take cannot lie anywhere else. */
function borderOnlyColors(rules: Rules): Set<Side> {
  const spare = new Map<Side, number>();
  rules.puzzle.pieces.forEach((piece, k) => {
    for (const color of "sides" in piece ? piece.sides : piece.cells.flatMap(({ sides }) => sides))
      spare.set(color, (spare.get(color) ?? 0) + rules.counts[k]);
  });
  for (const [edge, color] of rules.walls) if (rules.border.has(edge)) spare.set(color, (spare.get(color) ?? 0) - 1);
  if (rules.spare !== 0 || rules.puzzle.mates || spare.has("*")) return new Set();
  return new Set([...spare.keys()].filter((color) => spare.get(color) === 0));
}

/** Variable k + 1 is true where option k is chosen. Further ones give each inner edge its colour, and count. */
export function buildFormula(
  rules: Rules,
  options: readonly Option[],
  givens: readonly number[],
  budget: Budget,
): Formula {
  const formula = new Builder(options.length, budget);
  const { clauses } = formula;
  const covering: number[][] = Array.from({ length: rules.cells }, () => []);
  const drawing: number[][] = rules.supplies.map(() => []);
  /** By edge, then by colour: the options that show it from the north or west, and from the south or east. */
  const showing = new Map<number, Map<Side, number[]>[]>();
  const borderOnly = borderOnlyColors(rules);
  const wastesColor = ({ sides, edges }: Square): boolean =>
    sides.some(
      (color, side) => borderOnly.has(color) && !(rules.border.has(edges[side]) && rules.walls.has(edges[side])),
    );
  options.forEach(({ squares, supply }, k) => {
    budget.spend();
    if (squares.some(wastesColor)) {
      clauses.push([-k - 1]);
      return;
    }
    drawing[supply].push(k + 1);
    for (const { cell, sides, edges } of squares) {
      covering[cell].push(k + 1);
      edges.forEach((edge, side) => {
        if (rules.border.has(edge) || rules.walls.has(edge)) return;
        const halves = showing.get(edge) ?? [new Map(), new Map()];
        showing.set(edge, halves);
        pushTo(halves[side === 1 || side === 2 ? 0 : 1], sides[side], k + 1);
      });
    }
  });
  for (const literals of covering) {
    clauses.push(literals);
    formula.atMost(1, literals);
  }
  const { spare } = rules;
  rules.supplies.forEach(({ count, area }, supply) => {
    if (count * area < rules.cells) formula.atMost(count, drawing[supply]);
    if (count * area > spare) clauses.push(drawing[supply]);
  });
  for (const halves of showing.values()) {
    const colors = [...new Set(halves.flatMap((half) => [...half.keys()]))].filter((color) => color !== "*");
    const variables = colors.map((color) => {
      const variable = ++formula.variables;
      for (const half of halves) {
        for (const option of half.get(color) ?? []) clauses.push([-option, variable]);
        clauses.push([-variable, ...(half.get(color) ?? []), ...(half.get("*") ?? [])]);
      }
      return variable;
    });
    formula.atMost(1, variables);
  }
  for (const given of givens) clauses.push(given < 0 ? [] : [given + 1]);
  return formula;
}
