import { GridSymmetries } from "../../../core/grid/symmetry.ts";
import { Budget } from "../../../core/search/budget.ts";
import { deductions } from "../solve/deduce.ts";
import { SYMMETRIES } from "../symmetry/canonical.ts";
import type { MarupekePuzzle, Rows } from "../types.ts";
import { makeForm } from "./grade.ts";

// A pattern of fewer cells, or a route with fewer breakthroughs, is shared by chance and makes no likeness.
const MIN_IN_PATTERN = 4;
const MIN_IN_HALF = 6;
const MIN_BREAKTHROUGHS = 3;

/** A pattern has no marks to exchange. */
const TURNS = new GridSymmetries();

function describePattern(kind: string, rows: Rows, least: number): string[] {
  const count = rows.join("").replaceAll(".", "").length;
  return count < least ? [] : [`${kind}:${TURNS.canonical(rows).join("/")}`];
}

function listHalves(rows: Rows): Rows[] {
  const [across, down] = [rows[0].length >> 1, rows.length >> 1];
  return [
    rows.slice(0, down),
    rows.slice(-down),
    rows.map((row) => row.slice(0, across)),
    rows.map((row) => row.slice(-across)),
  ];
}

/** Each step past pairs and gaps, after its number among all steps. */
function describeOrder(rows: Rows, solution: Rows): string[] {
  const { shape, position, answer } = makeForm(rows, solution);
  const steps = [...deductions(shape, position, answer, true, new Budget())];
  const order = steps.flatMap((step, k) => ("length" in step ? `${k} ${step.technique}` : []));
  return order.length < MIN_BREAKTHROUGHS ? [] : [`order:${order}`];
}

/**
 * Near twins share, up to turns and flips: the blocks of the board or of a half of it, the places of the clues, the
 * answer, or the order of their breakthroughs. Only what was added to the draft counts.
 */
export function traits({ rows, solution = rows, grade }: MarupekePuzzle, draft?: MarupekePuzzle): string[] {
  const added = draft
    ? rows.map((row, y) => row.replace(/./g, (symbol, x) => (draft.rows[y][x] === "." ? symbol : ".")))
    : rows;
  const blocks = added.map((row) => row.replace(/[OX]/g, "."));
  const clues = added.map((row) => row.replaceAll("#", ".").replace(/[OX]/g, "*"));
  const layout = describePattern("layout", blocks, MIN_IN_PATTERN);
  return [
    ...(layout.length > 0 ? layout : [`answer:${SYMMETRIES.canonical(solution).join("/")}`]),
    ...listHalves(blocks).flatMap((half) => describePattern("half", half, MIN_IN_HALF)),
    ...describePattern("clues", clues, MIN_IN_PATTERN),
    ...(grade?.level === "easy" ? [] : describeOrder(rows, solution)),
  ];
}
