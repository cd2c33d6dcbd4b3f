import type { Budget } from "../../../core/search/budget.ts";
import { BLOCK, EMPTY, type Grid, opposite, type Shape } from "../grid.ts";
import { Board } from "./board.ts";
import { failsNested, type Reach } from "./nested.ts";
import { listCauses, type Proof, proveByChain, proveByNesting, proveByTriangle } from "./proof.ts";
import { Search } from "./search.ts";

/** One mark of the answer, and why it must be so. */
export type Deduction = { readonly place: number; readonly mark: number } & (
  | { readonly technique: "pair" | "gap"; readonly from: readonly number[]; readonly open: number }
  | { readonly technique: "triangle" | "chain" | "nested"; readonly proof: Proof; readonly length: number }
  | { readonly technique: "corner"; readonly from: readonly number[]; readonly corner: number; readonly length: number }
  | { readonly technique: "search"; readonly length: number }
  | { readonly technique: "choice" }
);

/** The proof of a corner has six cells, but players know it by sight, so it counts as the shortest chain. */
const CORNER_LENGTH = 4;
/** The proof length that is charged for a step which only a complete search can make. */
const SEARCH_LENGTH = 200;
/** Nested proofs are costly to find, so the shortest of the first few is taken. */
const MAX_NESTED_COMPARED = 12;

function deduceByShortest(technique: "triangle" | "chain" | "nested", proofs: readonly Proof[]): Deduction | undefined {
  if (proofs.length === 0) return undefined;
  const proof = proofs.reduce((best, next) => (next.length < best.length ? next : best));
  return { technique, place: proof.place, mark: opposite(proof.mark), proof, length: proof.length };
}

function deduceByTriangle(board: Board, answer: Grid, empty: readonly number[]): Deduction | undefined {
  for (const place of empty) {
    const proof = proveByTriangle(board, place, opposite(answer[place]));
    if (proof) return deduceByShortest("triangle", [proof]);
  }
  return undefined;
}

/** The corner of a 3×3 without blocks and its two neighbours cannot all hold the same mark. */
function deduceByCorner({ grid, shape: { stride } }: Board, place: number, wrong: number): Deduction | undefined {
  for (const across of [1, -1]) {
    for (const down of [stride, -stride]) {
      for (const corner of [place, place - across, place - down]) {
        const from = [corner, corner + across, corner + down].filter((other) => other !== place);
        if (from.some((other) => grid[other] !== wrong)) continue;
        const isOpen = [0, 1, 2].every((x) => [0, 1, 2].every((y) => grid[corner + x * across + y * down] !== BLOCK));
        if (isOpen) return { technique: "corner", place, mark: opposite(wrong), from, corner, length: CORNER_LENGTH };
      }
    }
  }
  return undefined;
}

function deduceByChain(board: Board, answer: Grid, empty: readonly number[]): Deduction | undefined {
  const failing = empty.filter((place) => board.fails(place, opposite(answer[place])));
  for (const place of failing) {
    const found = deduceByCorner(board, place, opposite(answer[place]));
    if (found) return found;
  }
  return deduceByShortest(
    "chain",
    failing.map((place) => proveByChain(board, place, opposite(answer[place]))),
  );
}

function deduceByNesting(board: Board, answer: Grid, empty: readonly number[], reach: Reach): Deduction | undefined {
  const proofs: Proof[] = [];
  for (const place of empty) {
    const wrong = opposite(answer[place]);
    if (failsNested(board, place, wrong, reach)) proofs.push(proveByNesting(board, place, wrong, reach));
    if (proofs.length === (reach === "near" ? MAX_NESTED_COMPARED : 1)) break;
  }
  return deduceByShortest("nested", proofs);
}

/** The pairs and gaps from `start` on in the board's trail, each with how many were open when it was taken. */
function listSimpleSteps(board: Board, start: number): Deduction[] {
  const { grid, order, trail, placed } = board;
  const causes: number[][] = [];
  const opening: number[] = new Array(placed - start).fill(0);
  for (let at = start; at < placed; at++) {
    const from = listCauses(board, trail[at]);
    causes.push(from);
    opening[Math.max(start, order[from[0]] + 1, order[from[1]] + 1) - start]++;
  }
  let open = 1;
  return causes.map((from, k) => {
    const place = trail[start + k];
    open += opening[k] - 1;
    return { technique: from[0] < place && place < from[1] ? "gap" : "pair", place, mark: grid[place], from, open };
  });
}

/**
 * The steps from a position to an answer that it allows, each the simplest that is open.
 * Unless the answer is known to be the only one, a cell that could take either mark is filled by a choice.
 */
export function* deductions(
  shape: Shape,
  position: Grid,
  answer: Grid,
  unique: boolean,
  budget: Budget,
): Generator<Deduction> {
  const board = new Board(shape, position, budget);
  let search: Search | undefined;
  const choice = (place: number): Deduction | undefined => {
    if (unique) return undefined;
    search ??= new Search(shape, position, budget);
    return search.allows(board.grid, place, opposite(answer[place]))
      ? { technique: "choice", place, mark: answer[place] }
      : undefined;
  };
  yield* listSimpleSteps(board, board.load(position));
  while (!board.isFull) {
    const empty = shape.places.filter((place) => board.grid[place] === EMPTY);
    const step: Deduction = deduceByTriangle(board, answer, empty) ??
      deduceByChain(board, answer, empty) ??
      choice(empty[0]) ??
      deduceByNesting(board, answer, empty, "near") ??
      deduceByNesting(board, answer, empty, "anywhere") ?? {
        technique: "search",
        place: empty[0],
        mark: answer[empty[0]],
        length: SEARCH_LENGTH,
      };
    yield step;
    const start = board.placed + 1;
    board.assume(step.place, step.mark);
    yield* listSimpleSteps(board, start);
  }
}
