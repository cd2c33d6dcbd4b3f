import type { Verifier } from "../../core/contract/family.ts";
import type { Settings } from "../../core/contract/options.ts";
import type { Verdict } from "../../core/contract/puzzle.ts";
import { LimitError } from "../../core/errors.ts";
import { MAX_PLACEMENTS } from "../../core/limits.ts";
import { Budget, OutOfBudget } from "../../core/search/budget.ts";
import { counted, grouped, nameCell, namePiece } from "../../core/words.ts";
import type { Placement, Placements, WangPuzzle } from "../../families/wang/types.ts";
import { reachVerdict, toDimacs } from "../sat.ts";
import { buildFormula } from "./formula.ts";
import { needsNoGuess } from "./mental.ts";
import { type Option, Rules, type Square } from "./rules.ts";

const TOO_LARGE = `the puzzle has more than ${grouped(MAX_PLACEMENTS)} ways to lay a piece, which is past the limit of the SAT formula`;

function isTooLarge({ cells, supplies, turnsAllowed, puzzle }: Rules): boolean {
  const tiles = supplies.reduce((sum, { area }) => sum + area, 0);
  return puzzle.mode !== "rotation-only" && cells * tiles * turnsAllowed.length > MAX_PLACEMENTS;
}

/** Why some placements are no solution. */
function findFault(rules: Rules, placements: Placements): string | undefined {
  const { width, pieces, start = [], links = [], mode } = rules.puzzle;
  const name = (placement: Placement): string => nameCell(width, rules.cornerOf(placement));
  const left = [...rules.counts];
  const squares: Square[] = [];
  for (const placement of placements) {
    const { piece, turns = 0 } = placement;
    if (piece >= pieces.length) return `uses piece ${namePiece(piece)}, which the puzzle lacks`;
    if (!rules.turnsAllowed.includes(turns)) return `turns piece ${namePiece(piece)}, and the puzzle has no rotations`;
    if (left[piece]-- === 0) return `uses piece ${namePiece(piece)} more often than its count allows`;
    const own = rules.squaresOf(placement);
    if (!own) return `lays piece ${namePiece(piece)} off the board`;
    squares.push(...own);
  }
  const clash = rules.clashIn(squares);
  if (clash)
    return `has a tile at ${nameCell(width, clash.cell)} that lies on another, or does not match a neighbour or a wall`;
  if (squares.length < rules.cells) return `leaves ${counted(rules.cells - squares.length, "cell")} empty`;
  const looks = new Set(placements.map((placement) => rules.lookOf(placement)));
  const lost = start.find((given) => given.fixed && !looks.has(rules.lookOf(given)));
  if (lost) return `does not keep the given at ${name(lost)}`;
  const isKept = (group: readonly number[]): boolean =>
    (group.some((k) => start[k].fixed) ? [0] : [0, 1, 2, 3]).some((by) =>
      group.every((k) => looks.has(rules.lookOf({ ...start[k], turns: ((start[k].turns ?? 0) + by) % 4 }))),
    );
  const broken = mode === "rotation-only" && [...start.map((_, k) => [k]), ...links].find((group) => !isKept(group));
  return broken ? `moves the tile at ${name(start[broken[0]])}, or turns it apart from its link` : undefined;
}

/** The option of each given, or -1 where a given breaks a rule. In Rotation Only a given has no other option. */
function findGivens(rules: Rules, options: readonly Option[]): number[] {
  const { start = [], mode } = rules.puzzle;
  const [left, taken] = [[...rules.counts], new Set<number>()];
  const findOption = (given: Placement): number =>
    options.findIndex(
      ({ placements: [one] }) => one.x === given.x && one.y === given.y && rules.lookOf(one) === rules.lookOf(given),
    );
  const givens = start.flatMap((given) => {
    if (!given.fixed) return [];
    const option = mode === "rotation-only" ? rules.cornerOf(given) : findOption(given);
    return left[given.piece]-- > 0 && taken.size < taken.add(option).size ? option : -1;
  });
  return mode === "rotation-only" ? givens.filter((given) => given < 0) : givens;
}

function verify(puzzle: WangPuzzle, _?: Settings, budget = new Budget()): Promise<Verdict> {
  const rules = new Rules(puzzle);
  const claim = puzzle.solution && findFault(rules, puzzle.solution);
  const problems = claim ? [`the solution ${claim}`] : [];
  if (!findFault(rules, puzzle.start ?? [])) problems.push("the puzzle is already solved at the start");
  return reachVerdict(problems, budget, (sat) => {
    if (isTooLarge(rules)) throw new OutOfBudget(TOO_LARGE);
    const options = rules.options(budget);
    const givens = findGivens(rules, options);
    const chosen = (): Option[] => options.filter((_, k) => sat.solver.value(k + 1));
    sat.load(buildFormula(rules, options, givens, budget));
    // A claimed solution spares the search for a first one, and is checked all the same.
    const claimed = new Map(claim ? [] : puzzle.solution?.map((one) => [rules.cornerOf(one), rules.lookOf(one)]));
    const isClaimed = (one: Placement): boolean =>
      claimed.has(rules.cornerOf(one)) && claimed.get(rules.cornerOf(one)) === rules.lookOf(one);
    if (!sat.isSatisfiable(options.flatMap(({ placements }, k) => (placements.every(isClaimed) ? k + 1 : [])))) {
      problems.push("the puzzle has no solution");
      return {};
    }
    const first = new Set(chosen());
    sat.solver.addClause(options.flatMap((option, k) => (first.has(option) ? -k - 1 : [])));
    if (sat.isSatisfiable()) {
      const second = chosen();
      const cells = second
        .flatMap((option) => (first.has(option) ? [] : option.squares.map(({ cell }) => cell)))
        .sort((a, b) => a - b);
      problems.push(`the puzzle has more than one solution: two differ in ${counted(cells.length, "cell")}`);
      return { cells, solutions: [rules.solutionOf([...first]), rules.solutionOf(second)] };
    }
    if (puzzle.mental && !needsNoGuess(rules, options, givens, first, budget))
      problems.push("the puzzle needs a guess, which Mental play does not allow");
    return {};
  });
}

function dimacs(puzzle: WangPuzzle): string {
  const rules = new Rules(puzzle);
  if (isTooLarge(rules)) throw new LimitError(`${TOO_LARGE}.`);
  const options = rules.options(new Budget());
  const spell = (one: Placement): string =>
    `${namePiece(one.piece)}@${nameCell(puzzle.width, rules.cornerOf(one))}+${one.turns}`;
  const meanings = options.map(({ placements }, k) => `${k + 1} = ${placements.map(spell).join(" ")}`);
  const heading =
    "A Wang puzzle. These variables are placements, as piece@cell+turns. The rest are edge colours and counters.";
  return toDimacs(buildFormula(rules, options, findGivens(rules, options), new Budget()), [heading, ...meanings]);
}

export const wangVerifier: Verifier<WangPuzzle> = {
  verify,
  dimacs,
  isSolution: (puzzle, solution) => !findFault(new Rules(puzzle), solution),
};
