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
  /** Whether a grid without a fault is won. The default asks that no cell is empty. */
  isComplete?(rows: Rows, puzzle: P): boolean;
  readonly hint: Play<P, GridState, Move>["hint"];
}

/** Play by writing marks. A move on a clue or a block does nothing, and a complete grid without a fault wins. */
export function createGridPlay<P extends GridPuzzle, Move extends GridMove = GridMove>({
  alphabet,
  findFault,
  isComplete = (rows) => !rows.join("").includes("."),
  hint,
}: GridPlaySpec<P, Move>): Play<P, GridState, Move> {
  return {
    start: ({ rows }) => ({ rows }),
    move({ rows }: P, state: GridState, { cell, mark }: Move): GridState {
      const given = rows[Math.floor(cell / rows[0].length)]?.[cell % rows[0].length];
      if (given === undefined) throw new RangeError(`There is no cell ${cell} on this board.`);
      if (mark !== "." && !alphabet.playerMarks.includes(mark))
        throw new RangeError(`A mark is ${listed([...alphabet.playerMarks, "a dot"], "or")}, not ${mark}.`);
      return given === "." ? { ...state, rows: setCell(state.rows, cell, mark) } : state;
    },
    isFinished: (puzzle, { rows }) => isComplete(rows, puzzle) && !findFault(rows),
    fault: (_, { rows }) => findFault(rows),
    hint,
  };
}
