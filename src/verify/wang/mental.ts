import type { Budget } from "../../core/search/budget.ts";
import type { Option, Rules } from "./rules.ts";

/** What a player knows: the options that are still open, the cells that are empty, and what is left of each supply. */
interface Knowledge {
  readonly open: readonly Option[];
  readonly empty: readonly number[];
  readonly left: readonly number[];
}

function after({ open, empty, left }: Knowledge, chosen: Option): Knowledge {
  const filled = new Set(chosen.squares.map(({ cell }) => cell));
  const colors = new Map(
    chosen.squares.flatMap(({ sides, edges }) =>
      sides.flatMap((color, side) => (color === "*" ? [] : [[edges[side], color] as const])),
    ),
  );
  const remaining = left.with(chosen.supply, left[chosen.supply] - 1);
  const fits = ({ squares, supply }: Option): boolean =>
    remaining[supply] > 0 &&
    squares.every(
      ({ cell, sides, edges }) =>
        !filled.has(cell) &&
        sides.every((color, side) => color === "*" || (colors.get(edges[side]) ?? color) === color),
    );
  return { open: open.filter(fits), empty: empty.filter((cell) => !filled.has(cell)), left: remaining };
}

/** Makes every forced move. Undefined if a cell, or a piece that must be used, is left without an option. */
function makeForcedMoves(rules: Rules, start: Knowledge, budget: Budget): Knowledge | undefined {
  const { spare, supplies } = rules;
  for (let known = start; ; ) {
    const byCell: Option[][] = Array.from({ length: rules.cells }, () => []);
    const bySupply: Option[][] = supplies.map(() => []);
    for (const option of known.open) {
      bySupply[option.supply].push(option);
      for (const { cell } of option.squares) byCell[cell].push(option);
    }
    budget.spend(known.open.length);
    const { left } = known;
    const needs = [
      ...known.empty.map((cell) => byCell[cell]),
      ...bySupply.filter((_, k) => left[k] * supplies[k].area > spare),
    ];
    if (needs.some(({ length }) => length === 0)) return undefined;
    const only = needs.find(({ length }) => length === 1);
    if (!only) return known;
    known = after(known, only[0]);
  }
}

/** Whether forced cells, forced pieces and suppositions that fail at once finish a puzzle that has one solution. */
export function needsNoGuess(
  rules: Rules,
  options: readonly Option[],
  givens: readonly number[],
  answer: ReadonlySet<Option>,
  budget: Budget,
): boolean {
  const [empty, left] = [[...Array(rules.cells).keys()], rules.supplies.map(({ count }) => count)];
  const start = givens.map((given) => options[given]).reduce(after, { open: options, empty, left });
  let known = makeForcedMoves(rules, start, budget);
  for (let before = Infinity; known && known.open.length < before; ) {
    before = known.open.length;
    const counts = new Map<number, number>();
    for (const { squares } of known.open) counts.set(squares[0].cell, (counts.get(squares[0].cell) ?? 0) + 1);
    const countRivals = ({ squares }: Option): number => counts.get(squares[0].cell) ?? 0;
    for (const option of known.open.toSorted((a, b) => countRivals(a) - countRivals(b))) {
      if (!known || answer.has(option) || !known.open.includes(option)) continue;
      if (makeForcedMoves(rules, after(known, option), budget)) continue;
      known = makeForcedMoves(rules, { ...known, open: known.open.filter((other) => other !== option) }, budget);
    }
  }
  return known?.empty.length === 0;
}
