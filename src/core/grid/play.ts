import type { Fault, Play } from "../contract/family.ts";
import { listed } from "../words.ts";
import type { Alphabet } from "./alphabet.ts";
import { type GridPuzzle, type Rows, setCell } from "./rows.ts";

export interface GridState {
  readonly rows: Rows;
}

/** Writes a mark in a cell, numbered row by row from 0, or with `.` rubs one out. */
export interface GridMove {
  readonly cell: number;
  readonly mark: string;
}

export interface GridPlaySpec<P extends GridPuzzle, Move extends GridMove> {
  readonly alphabet: Alphabet;
  /** A rule that the marks written so far break, if there is one. */
  findFault(rows: Rows): Fault | undefined;
  readonly hint: Play<P, GridState, Move>["hint"];
}

/** Play by writing marks. A move on a clue or a block does nothing, and any full grid without a fault wins. */
export function createGridPlay<P extends GridPuzzle, Move extends GridMove = GridMove>({
  alphabet,
  findFault,
  hint,
}: GridPlaySpec<P, Move>): Play<P, GridState, Move> {
  return {
    start: ({ rows }) => ({ rows }),
    move({ rows }: P, state: GridState, { cell, mark }: Move): GridState {
      const given = rows[Math.floor(cell / rows[0].length)]?.[cell % rows[0].length];
      if (given === undefined) throw new RangeError(`There is no cell ${cell} on this board.`);
      if (mark !== "." && !alphabet.marks.includes(mark))
        throw new RangeError(`A mark is ${listed([...alphabet.marks, "a dot"], "or")}, not ${mark}.`);
      return given === "." ? { ...state, rows: setCell(state.rows, cell, mark) } : state;
    },
    isFinished: (_, { rows }) => !rows.join("").includes(".") && !findFault(rows),
    fault: (_, { rows }) => findFault(rows),
    hint,
  };
}
