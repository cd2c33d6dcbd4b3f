import type { MarupekePuzzle, Rows } from "../../families/marupeke/types.ts";
import { type Formula, type Sat, toDimacs } from "../sat.ts";

// The rules as a SAT formula. Variable k + 1 is true where cell k, counted row by row from 0, holds X.

/** Across, down, and the two diagonals. */
const DIRECTIONS = [
  { dx: 1, dy: 0 },
  { dx: 0, dy: 1 },
  { dx: 1, dy: 1 },
  { dx: -1, dy: 1 },
];

/** Three cells in a line, none of them a block. */
export type Triple = readonly [number, number, number];

export function listTriples(rows: Rows): Triple[] {
  const triples: Triple[] = [];
  const width = rows[0].length;
  for (let y = 0; y < rows.length; y++) {
    for (let x = 0; x < width; x++) {
      if (rows[y][x] === "#") continue;
      for (const { dx, dy } of DIRECTIONS) {
        const isInside = (dx === 0 || (x > 0 && x < width - 1)) && y >= dy && y + dy < rows.length;
        if (!isInside || rows[y - dy][x - dx] === "#" || rows[y + dy][x + dx] === "#") continue;
        const middle = y * width + x;
        const step = dy * width + dx;
        triples.push([middle - step, middle, middle + step]);
      }
    }
  }
  return triples;
}

/** Two clauses for each triple: not all X, and not all O. A block is fixed as false. */
export function encodeRules(rows: Rows): Formula {
  const clauses: number[][] = [];
  for (const [a, b, c] of listTriples(rows)) clauses.push([a + 1, b + 1, c + 1], [-a - 1, -b - 1, -c - 1]);
  [...rows.join("")].forEach((symbol, cell) => {
    if (symbol === "#") clauses.push([-cell - 1]);
  });
  return { variables: rows.length * rows[0].length, clauses };
}

/** A literal for each mark in the rows. */
export function encodeMarks(rows: Rows): number[] {
  return [...rows.join("")]
    .map((symbol, cell) => (symbol === "X" ? cell + 1 : symbol === "O" ? -cell - 1 : 0))
    .filter(Boolean);
}

export function readFilling(rows: Rows, { solver }: Sat): Rows {
  return rows.map((row, y) => row.replace(/\./g, (_, x: number) => (solver.value(y * row.length + x + 1) ? "X" : "O")));
}

export function dimacs({ rows }: MarupekePuzzle): string {
  const { variables, clauses } = encodeRules(rows);
  const comments = [
    `Marupeke ${rows.join("/")}`,
    "Variable k is true where cell k, counted row by row from 1, holds X. Blocks are false.",
  ];
  return toDimacs({ variables, clauses: [...clauses, ...encodeMarks(rows).map((literal) => [literal])] }, comments);
}
