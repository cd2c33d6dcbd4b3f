import { Cadical } from "cadical-wasm";
import { Random } from "../src/core/search/random.ts";
import { listTiles } from "../src/families/wang/geometry.ts";
import { orientations } from "../src/families/wang/symmetry/transform.ts";
import type { WangPuzzle } from "../src/families/wang/types.ts";
import { wangVerifier } from "../src/verify/wang/verifier.ts";
import { compile, type Run, runProgram } from "./measure.ts";
import { median } from "./statistics.ts";

// How hard a Wang puzzle is for solvers that know nothing of the reference solver.

let rowscanProgram: string | undefined;

/** For single tiles, each used once, without givens. Its output is the solutions and the placements tried. */
export function rowscan({ width, height, rotations, frame, pieces }: WangPuzzle): Run & { readonly counts: number[] } {
  rowscanProgram ??= compile("rowscan");
  const tiles = pieces.flatMap((piece) => new Array(piece.count).fill(listTiles(piece)[0].sides.join(" ")));
  const run = runProgram(
    rowscanProgram,
    [],
    [`${width} ${height} ${rotations ? 1 : 0} ${frame === 0 ? 1 : 0}`, ...tiles].join("\n"),
  );
  return { ...run, counts: run.stdout.split(" ").map(Number) };
}

export function fewestRowscanPlacements(puzzle: WangPuzzle): number {
  return Math.min(...orientations(puzzle).map((image) => rowscan(image).counts[1]));
}

/** CaDiCaL's conflicts to find the solution and to refute any other: the median over shuffled variables and clauses. */
export async function satConflicts(puzzle: WangPuzzle, shuffles: number): Promise<number> {
  const lines = (wangVerifier.dimacs?.(puzzle) ?? "").trim().split("\n");
  const placements = lines.filter((line) => /^c \d+ =/.test(line)).length;
  const variables = Number(lines.find((line) => line.startsWith("p "))?.split(" ")[2]);
  const clauses = lines.filter((line) => !/^[cp]/.test(line)).map((line) => line.split(" ").slice(0, -1).map(Number));
  const counts: number[] = [];
  for (let shuffle = 0; shuffle < shuffles; shuffle++) {
    const random = new Random("encoding", shuffle);
    const names = random.shuffle(Array.from({ length: variables }, (_, k) => k + 1));
    const solver = await Cadical.create({ quiet: true });
    let conflicts = 0;
    solver.setLearn(variables, () => conflicts++);
    solver.addClauses(
      random.shuffle(
        clauses.map((clause) => clause.map((literal) => Math.sign(literal) * names[Math.abs(literal) - 1])),
      ),
    );
    while (solver.solve() === "satisfiable")
      solver.addClause(
        names
          .slice(0, placements)
          .filter((name) => solver.value(name))
          .map((name) => -name),
      );
    solver.dispose();
    counts.push(conflicts);
  }
  return median(counts);
}
