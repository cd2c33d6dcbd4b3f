import type { Analysis } from "../../../core/contract/family.ts";
import { type OptionSpec, readSettings } from "../../../core/contract/options.ts";
import { InputError } from "../../../core/errors.ts";
import { Budget, withinBudget } from "../../../core/search/budget.ts";
import { counted } from "../../../core/words.ts";
import { listTiles } from "../geometry.ts";
import { unpair } from "../mates.ts";
import { MAX_SIDE, mayTurn } from "../rules.ts";
import type { WangPuzzle } from "../types.ts";
import type { Period, Signature } from "./periods.ts";
import { periodPicture } from "./picture.ts";
import { findTurnedSolution, listPrototypes, listPrototypesAsSolved, type Prototype } from "./protoset.ts";
import { PeriodSearch } from "./search.ts";

export interface PeriodOptions {
  /** Default 4. */
  readonly maxPeriod?: number;
  /** Default 12. */
  readonly maxArea?: number;
  /** Also finds the largest square up to this side that the set tiles. */
  readonly maxSquare?: number;
}

export interface Periods extends PeriodOptions {
  /** The least number of columns after which some tiling of the plane repeats. */
  readonly horizontal: number | null;
  readonly vertical: number | null;
  readonly lattices: readonly Signature[];
  /** The smallest period found: its patch, as rows of indexes into `pieces`, and with `asSolved` their turns. */
  readonly witness: {
    readonly signature: Signature;
    readonly rows: readonly (readonly number[])[];
    readonly turns?: readonly (readonly number[])[];
  } | null;
  /** Set if the tiles were taken as they lie in the solution. */
  readonly asSolved?: true;
  readonly largestSquare?: number;
}

const OPTIONS: readonly OptionSpec[] = [
  { name: "maxPeriod", kind: "integer", least: 1, most: 32, help: "the most columns or rows to a period (default: 4)" },
  { name: "maxArea", kind: "integer", least: 1, most: 256, help: "the largest area of a lattice (default: 12)" },
  {
    name: "maxSquare",
    kind: "integer",
    least: 1,
    most: MAX_SIDE,
    help: "also find the largest square up to this side that the set tiles",
  },
];

type Subject = Pick<WangPuzzle, "pieces" | "mates"> | WangPuzzle;

function choosePrototypes(subject: Subject): { prototypes: Prototype[]; asSolved: boolean } {
  const solution = "width" in subject && findTurnedSolution(subject);
  return solution
    ? { prototypes: listPrototypesAsSolved(subject, solution), asSolved: true }
    : { prototypes: listPrototypes(subject.pieces), asSolved: false };
}

/** The search for a puzzle's periods, and a way to report what it has found so far. */
function prepareSearch(
  subject: Subject,
  options: PeriodOptions,
  budget: Budget,
): { run(): undefined; report(): Periods } {
  const { maxPeriod = 4, maxArea = 12, maxSquare }: PeriodOptions = readSettings(OPTIONS, { ...options });
  if (!Array.isArray(subject.pieces))
    throw new InputError("periods takes a puzzle, or { pieces: [{ sides: [n, e, s, w] }, …] }.");
  const { prototypes, asSolved } = choosePrototypes(subject);
  if (prototypes.length === 0) throw new InputError("the puzzle has no single tiles, so it has no protoset to test.");
  const search = new PeriodSearch(
    prototypes.map(({ sides }) => unpair(sides, subject.mates)),
    budget,
  );
  const listRows = ({ signature: [w, H], tiles }: Period, field: "piece" | "turns"): number[][] =>
    Array.from({ length: H }, (_, y) => tiles.slice(y * w, (y + 1) * w).map((tile) => prototypes[tile][field]));
  const report = (): Periods => {
    const { across, down, lattices, reached, largestSquare } = search;
    const [smallest] = [lattices[0], across, down]
      .filter((period) => period !== undefined)
      .sort((a, b) => a.tiles.length - b.tiles.length);
    const turns = smallest && asSolved ? { turns: listRows(smallest, "turns") } : {};
    return {
      horizontal: across?.signature[0] ?? null,
      vertical: down?.signature[1] ?? null,
      lattices: lattices.map(({ signature }) => signature),
      maxPeriod: reached.maxPeriod,
      maxArea: reached.maxArea,
      witness: smallest ? { signature: smallest.signature, rows: listRows(smallest, "piece"), ...turns } : null,
      ...(asSolved ? { asSolved } : {}),
      ...(reached.maxSquare ? { maxSquare: reached.maxSquare, largestSquare } : {}),
    };
  };
  return { run: () => void search.run({ maxPeriod, maxArea, maxSquare }), report };
}

/**
 * How a puzzle's single tiles repeat, unlimited and unturned. If they may turn and the puzzle carries its solution,
 * they are taken as they lie there. Throws `OutOfBudget`.
 */
export function periods(subject: Subject, options: PeriodOptions = {}, budget = new Budget()): Periods {
  const search = prepareSearch(subject, options, budget);
  search.run();
  return search.report();
}

function describe({
  horizontal,
  vertical,
  lattices,
  witness,
  maxPeriod,
  maxArea,
  maxSquare,
  largestSquare,
}: Periods): string {
  const named = (signature: Signature): string => `(${signature.join(",")})`;
  const period = (p: number | null): string => `${p ?? `none up to ${maxPeriod}`}.`;
  const square = `Largest square tiled: ${largestSquare}x${largestSquare}${largestSquare === maxSquare ? ", the largest tried" : ""}.`;
  return [
    `Horizontal period: ${period(horizontal)}`,
    `Vertical period: ${period(vertical)}`,
    `Lattices (w,H,q) up to area ${maxArea}: ${lattices.map(named).join(" ") || "none"}.`,
    ...(lattices.length > 0 ? ["  Each repeats w to the right, and also H down and q to the right."] : []),
    ...(maxSquare ? [square] : []),
    ...(witness
      ? [
          `Smallest period: ${named(witness.signature)}, of ${counted(witness.rows.flat().length, "tile")}. Its pieces${witness.turns ? ", each with its quarter turns" : ""}:`,
          ...witness.rows.map((row, y) =>
            row
              .map((piece, x) =>
                witness.turns ? `${piece}r${witness.turns[y][x]}`.padStart(6) : `${piece}`.padStart(4),
              )
              .join(""),
          ),
        ]
      : largestSquare !== maxSquare
        ? ["So the set does not tile the plane, and has no period."]
        : [
            `No period lies within these bounds. A longer one may${maxSquare ? "" : ", or the set may not tile the plane: ‹maxSquare› tests that"}.`,
          ]),
  ].join("\n");
}

export const periodAnalysis: Analysis<WangPuzzle> = {
  name: "periods",
  description: "tell how a set of Wang tiles repeats",
  options: OPTIONS,
  examples: ['"Culik 13" --max-area 16', "set.tiles --max-square 16 -o period.svg"],
  run(puzzle, { maxPeriod, maxArea, maxSquare }, budget) {
    const search = prepareSearch(puzzle, { maxPeriod, maxArea, maxSquare } as PeriodOptions, budget);
    const undecided = withinBudget(search.run, (reason) => reason);
    const report = search.report();
    const { witness, asSolved } = report;
    const turns = witness?.turns?.flat() ?? [];
    const patch = witness?.rows.flat().map((piece, k) => listTiles(puzzle.pieces[piece], turns[k])[0].sides) ?? [];
    const taken = asSolved
      ? "as they lie in the solution, and turn no further"
      : "unturned, though this puzzle lets them turn";
    return {
      report,
      undecided,
      text: (mayTurn(puzzle) ? `The tiles are taken ${taken}.\n` : "") + describe(report),
      picture: witness
        ? periodPicture(patch, { signature: witness.signature, tiles: [...patch.keys()] }, puzzle.mates)
        : undefined,
    };
  },
};
