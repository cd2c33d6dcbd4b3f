import type { Analysis } from "../../../core/contract/family.ts";
import { type OptionSpec, readSettings } from "../../../core/contract/options.ts";
import { InputError } from "../../../core/errors.ts";
import { Budget, withinBudget } from "../../../core/search/budget.ts";
import { counted, namePiece } from "../../../core/words.ts";
import { listTiles } from "../geometry.ts";
import { MAX_SIDE, makePuzzle, mayTurn } from "../rules.ts";
import { solutions } from "../solve/solve.ts";
import type { WangPuzzle } from "../types.ts";
import { type Period, Protoset, type Signature, signaturesUpTo } from "./periods.ts";
import { periodPicture } from "./picture.ts";
import { findTurnedSolution, listPrototypes, listPrototypesAsSolved } from "./protoset.ts";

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
  {
    name: "maxPeriod",
    kind: "integer",
    least: 1,
    most: 32,
    help: "look for repeats of up to this many columns or rows (default: 4)",
  },
  {
    name: "maxArea",
    kind: "integer",
    least: 1,
    most: 256,
    help: "look for repeating patches of up to this many cells (default: 12)",
  },
  {
    name: "maxSquare",
    kind: "integer",
    least: 1,
    most: MAX_SIDE,
    help: "also find the largest square up to this side that the set tiles",
  },
];

type Subject = Pick<WangPuzzle, "pieces" | "mates"> | WangPuzzle;

/** Seeks periods from small to large, and reports all that it knows after each step, in case the budget runs out. */
function* searchPeriods(subject: Subject, options: PeriodOptions, budget: Budget): Generator<Periods> {
  const { maxPeriod = 4, maxArea = 12, maxSquare }: PeriodOptions = readSettings(OPTIONS, { ...options });
  if (!Array.isArray(subject.pieces))
    throw new InputError("periods takes a puzzle, or { pieces: [{ sides: [n, e, s, w] }, …] }.");
  const solution = "width" in subject && findTurnedSolution(subject);
  const prototypes = solution ? listPrototypesAsSolved(subject, solution) : listPrototypes(subject.pieces);
  if (prototypes.length === 0) throw new InputError("the puzzle has no single tiles, so it has no protoset to test.");
  const protoset = new Protoset(
    prototypes.map(({ sides }) => sides),
    budget,
    subject.mates,
  );
  const listRows = ({ signature: [w, H], tiles }: Period, field: "piece" | "turns"): number[][] =>
    Array.from({ length: H }, (_, y) => tiles.slice(y * w, (y + 1) * w).map((tile) => prototypes[tile][field]));
  const lattices: Period[] = [];
  let [across, down]: (Period | undefined)[] = [];
  const report = (periodsTried: number, areasTried: number): Periods => {
    const [smallest] = [lattices[0], across, down]
      .filter((one) => one !== undefined)
      .sort((a, b) => a.tiles.length - b.tiles.length);
    const turns = smallest && solution ? { turns: listRows(smallest, "turns") } : {};
    return {
      horizontal: across?.signature[0] ?? null,
      vertical: down?.signature[1] ?? null,
      lattices: lattices.map(({ signature }) => signature),
      maxPeriod: Math.min(periodsTried, maxPeriod),
      maxArea: Math.min(areasTried, maxArea),
      witness: smallest ? { signature: smallest.signature, rows: listRows(smallest, "piece"), ...turns } : null,
      ...(solution ? { asSolved: true } : {}),
    };
  };
  const signatures = signaturesUpTo(maxArea);
  yield report(0, 0);
  for (let size = 1; size <= Math.max(maxPeriod, maxArea); size++) {
    for (const signature of signatures.filter(([w, H]) => w * H === size))
      for (const tiles of protoset.tilings(signature, 1)) lattices.push({ signature, tiles });
    yield report(size - 1, size);
    if (size > maxPeriod) continue;
    across ??= protoset.findPeriod(size, "across");
    down ??= protoset.findPeriod(size, "down");
    yield report(size, size);
  }
  // A set that tiles a square tiles every smaller one, so a binary search finds the largest. It climbs in short strides.
  for (let [tiled, untiled] = [0, (maxSquare ?? 0) + 1]; untiled - tiled > 1; ) {
    const side = Math.min((tiled + untiled) >> 1, tiled + 4);
    const [tiling] = solutions(
      makePuzzle({ width: side, height: side, pieces: prototypes, mates: subject.mates }),
      budget,
    );
    [tiled, untiled] = tiling ? [side, untiled] : [tiled, side];
    const tried = untiled - tiled > 1 ? tiled : maxSquare;
    if (tried) yield { ...report(maxPeriod, maxArea), maxSquare: tried, largestSquare: tiled };
  }
}

/**
 * How a puzzle's single tiles repeat, unlimited and unturned. If they may turn and the puzzle carries its solution,
 * they are taken as they lie there. Throws `OutOfBudget`.
 */
export function periods(subject: Subject, options: PeriodOptions = {}, budget = new Budget()): Periods {
  return [...searchPeriods(subject, options, budget)].reduce((_, later) => later);
}

function describe(report: Periods): string {
  const { horizontal, vertical, lattices, witness, maxPeriod, maxArea, maxSquare, largestSquare } = report;
  const named = (signature: Signature): string => `(${signature.join(",")})`;
  const period = (p: number | null): string => `${p ?? `none up to ${maxPeriod}`}.`;
  const square = `Largest square tiled: ${largestSquare}x${largestSquare}${largestSquare === maxSquare ? ", the largest tried" : ""}.`;
  const lines = [
    `Horizontal period: ${period(horizontal)}`,
    `Vertical period: ${period(vertical)}`,
    `Lattices (w,H,q) up to area ${maxArea}: ${lattices.map(named).join(" ") || "none"}.`,
    ...(lattices.length > 0 ? ["  Each repeats w to the right, and also H down and q to the right."] : []),
    ...(maxSquare ? [square] : []),
  ];
  if (witness) {
    const { signature, rows, turns } = witness;
    const name = (piece: number, x: number, y: number): string =>
      turns ? `${namePiece(piece)}+${turns[y][x]}`.padStart(6) : namePiece(piece).padStart(4);
    lines.push(
      `Smallest period: ${named(signature)}, of ${counted(rows.flat().length, "tile")}. Its pieces${turns ? ", each with its quarter turns" : ""}:`,
      ...rows.map((row, y) => row.map((piece, x) => name(piece, x, y)).join("")),
    );
  } else if (largestSquare !== maxSquare) lines.push("So the set does not tile the plane, and has no period.");
  else {
    const other = maxSquare ? "" : ", or the set may not tile the plane: ‹maxSquare› tests that";
    lines.push(`No period lies within these bounds. A longer one may${other}.`);
  }
  return lines.join("\n");
}

export const periodAnalysis: Analysis<WangPuzzle> = {
  name: "periods",
  description: "tell how a set of Wang tiles repeats",
  options: OPTIONS,
  examples: ['"Culik 13" --max-area 16', "set.tiles --max-square 16 -o period.svg"],
  run(puzzle, { maxPeriod, maxArea, maxSquare }, budget) {
    const reports: Periods[] = [];
    const search = (): undefined => {
      for (const report of searchPeriods(puzzle, { maxPeriod, maxArea, maxSquare } as PeriodOptions, budget))
        reports.push(report);
    };
    const undecided = withinBudget(search, (reason) => reason);
    const report = reports[reports.length - 1];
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
