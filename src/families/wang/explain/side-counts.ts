import { OFF_BOARD, SIDES, WILD } from "../geometry.ts";
import type { Option, Position } from "../solve/position.ts";
import type { Side } from "../types.ts";

// Arguments that count the sides of one colour among the pieces that are left. They are tried where forks fail.

/** `side` is undefined where pieces turn, since then all four are counted together. */
type Finding =
  /** Walls and placed tiles ask for all but `spare` of the `supply`, which leaves too few for a new join. */
  | {
      readonly kind: "no-partner";
      readonly color: Side;
      /** The colour that meets it. */
      readonly partner: Side;
      readonly side?: number;
      readonly supply: number;
      readonly spare: number;
    }
  /** These colours occur more often on one side than on the opposite one, by just enough to fill that border. */
  | { readonly kind: "border"; readonly side: number; readonly extras: ReadonlyMap<Side, number> };

export type Count = Finding & { readonly excluded: readonly Option[] };

/** By colour, then by side: how many sides the pieces left have, and how many of those nothing asks for yet. */
function tallySides(board: Position, empty: readonly number[]): Map<Side, { supply: number[]; spare: number[] }> {
  const tallies = new Map<Side, { supply: number[]; spare: number[] }>();
  const tallyFor = (color: Side): { supply: number[]; spare: number[] } => {
    const tally = tallies.get(color) ?? { supply: [0, 0, 0, 0], spare: [0, 0, 0, 0] };
    tallies.set(color, tally);
    return tally;
  };
  board.model.stocks.forEach(({ forms }, stock) => {
    for (const { sides } of forms[0]) {
      for (const side of SIDES) {
        const tally = tallyFor(sides[side]);
        tallyFor(board.model.meet(sides[side]));
        tally.supply[side] += board.copiesLeft(stock);
        tally.spare[side] += board.copiesLeft(stock);
      }
    }
  });
  for (const cell of empty) {
    for (const side of SIDES) {
      const tally = tallies.get(board.askedColor(cell, side) ?? WILD);
      if (tally) tally.spare[side]--;
    }
  }
  return tallies;
}

function listFindings(board: Position, empty: readonly number[]): Finding[] {
  const { puzzle, neighbours, walls, slack, meet } = board.model;
  const byColor = tallySides(board, empty);
  const tallies = [...byColor];
  const sum = (counts: readonly number[]): number => counts.reduce((total, count) => total + count, 0);
  if (tallies.some(([color]) => color === WILD)) return [];
  if (puzzle.rotations) {
    return tallies.flatMap(([color, { supply, spare }]): Finding[] =>
      sum(spare) < (meet(color) === color ? 2 : 1)
        ? [{ kind: "no-partner", color, partner: meet(color), supply: sum(supply), spare: sum(spare) }]
        : [],
    );
  }
  return SIDES.flatMap((side) => {
    const scarce = tallies.flatMap(([color, { supply, spare }]): Finding[] =>
      spare[side] === 0
        ? [{ kind: "no-partner", color, partner: meet(color), side, supply: supply[side], spare: 0 }]
        : [],
    );
    const extras = new Map(
      tallies
        .map(([color, { spare }]) => [color, spare[side] - (byColor.get(meet(color))?.spare[side ^ 2] ?? 0)] as const)
        .filter(([, extra]) => extra > 0),
    );
    const border = empty.filter(
      (cell) => neighbours[4 * cell + side] === OFF_BOARD && walls[4 * cell + side] === undefined,
    );
    const fillsBorder = slack === 0 && sum([...extras.values()]) === border.length;
    return fillsBorder ? [...scarce, { kind: "border", side, extras }] : scarce;
  });
}

/** Whether a finding bars a colour from a side of which nothing is asked: one on the border, or one toward an empty cell. */
function bars(finding: Finding, color: Side, side: number, isBorder: boolean): boolean {
  if (finding.kind === "border") return isBorder && side === finding.side && !finding.extras.has(color);
  const isOn = (counted: number): boolean => finding.side === undefined || finding.side === counted;
  if (color === finding.color && finding.spare === 0 && isOn(side)) return true;
  return color === finding.partner && !isBorder && isOn(side ^ 2);
}

/** The counts that rule out some option. Rotation Only and puzzles with wildcards have none. */
export function listCounts(board: Position): Count[] {
  const { faces, neighbours, isTurning } = board.model;
  const empty = board.listEmptyCells();
  const findings = isTurning ? [] : listFindings(board, empty);
  const counts = findings.map((finding) => {
    const excluded = empty.flatMap((cell) => {
      const free = SIDES.filter((side) => board.askedColor(cell, side) === undefined);
      board.budget.spend(4 + board.optionCount(cell));
      return board
        .facesAt(cell)
        .filter((face) =>
          free.some((side) => bars(finding, faces[face].sides[side], side, neighbours[4 * cell + side] === OFF_BOARD)),
        )
        .map((face) => board.optionAt(cell, face));
    });
    return { ...finding, excluded };
  });
  return counts.filter(({ excluded }) => excluded.length > 0);
}

/** Runs `look` with the options that some counts rule out taken away. */
export function withCounts<T>(board: Position, counts: readonly Count[], look: () => T): T {
  board.save();
  for (const { excluded } of counts) for (const option of excluded) board.exclude(board.decodeOption(option));
  const seen = look();
  board.restore();
  return seen;
}
