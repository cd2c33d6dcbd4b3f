import type { Verifier } from "../../core/contract/family.ts";
import type { Settings } from "../../core/contract/options.ts";
import type { Verdict } from "../../core/contract/puzzle.ts";
import { Budget, withinBudget } from "../../core/search/budget.ts";
import { counted } from "../../core/words.ts";
import type { MoraJaiPuzzle, Presses } from "../../families/morajai/types.ts";
import { afterPress, type Board, isSolved } from "./rules.ts";
import { fewestPresses } from "./search.ts";

/** The keypad's key at each tile, row by row. */
const KEYPAD = [7, 8, 9, 4, 5, 6, 1, 2, 3];

const presses = (count: number): string => counted(count, "press", "presses");

function replay(start: Board, solution: Presses): Board[] {
  const boards = [start];
  for (const tile of solution) boards.push(afterPress(boards[boards.length - 1], tile - 1));
  return boards;
}

function solves({ tiles, goals }: MoraJaiPuzzle, solution: Presses): boolean {
  return isSolved(replay(tiles, solution)[solution.length], goals);
}

/** Where a failed solution of a solvable box goes wrong. A lost box stays lost, so a binary search finds the press. */
function locateMistake({ tiles, goals }: MoraJaiPuzzle, solution: Presses, settings: Settings, budget: Budget): string {
  const boards = replay(tiles, solution);
  const early = boards.findIndex((board) => isSolved(board, goals));
  if (early > 0) return `the box is solved after press ${early}, and the presses after that undo it`;
  const left = fewestPresses(boards[solution.length], goals, budget);
  if (left !== undefined) return `after its last press the box can still be won, in ${presses(left)} more`;
  let [winnable, lost] = [0, solution.length];
  while (lost - winnable > 1) {
    const middle = (winnable + lost) >> 1;
    if (fewestPresses(boards[middle], goals, budget) === undefined) lost = middle;
    else winnable = middle;
  }
  const tile = solution[lost - 1];
  const typed = settings.numpad ? KEYPAD[tile - 1] : tile;
  return `after press ${lost} (tile ${typed}, ${boards[winnable][tile - 1]}) the box can no longer be won`;
}

/** Says that a solution fails, and whether it would work if its tiles were numbered the other way. */
function describeFailure(puzzle: MoraJaiPuzzle, solution: Presses, { numpad }: Settings): string {
  const flipped = solution.map((tile) => KEYPAD[tile - 1]);
  if (!solves(puzzle, flipped)) return "the solution does not solve the box, in row order or as on a keypad";
  return numpad
    ? "the solution fails as keypad numbers, but works in row order, where 1 is the top left: leave out ‹numpad›"
    : "the solution fails in row order, but works as on a keypad, where 7 is the top left: add ‹numpad›";
}

async function verify(puzzle: MoraJaiPuzzle, settings: Settings = {}, budget = new Budget()): Promise<Verdict> {
  const { tiles, goals, solution, depth } = puzzle;
  const problems: string[] = [];
  const notes: string[] = [];
  const fails = solution !== undefined && !solves(puzzle, solution);
  if (fails) problems.push(describeFailure(puzzle, solution, settings));
  const outOfBudget = withinBudget(
    () => {
      const fewest = fewestPresses(tiles, goals, budget);
      if (fewest === undefined) problems.push("the box is unsolvable: no state that it can reach is solved");
      else if (fewest === 0) problems.push("the box is already solved at the start");
      else if (fails) problems.push(locateMistake(puzzle, solution, settings, budget));
      else if (solution && solution.length > fewest)
        notes.push(`the solution takes ${presses(solution.length)}, and ${fewest} are enough`);
      if (fewest !== undefined && depth !== undefined && depth !== fewest)
        problems.push(`it claims a depth of ${depth}, but its shortest solution takes ${presses(fewest)}`);
    },
    (reason) => reason,
  );
  if (outOfBudget && problems.length === 0) return { verified: false, problems: [outOfBudget], undecided: true };
  return { verified: problems.length === 0, problems, ...(notes.length > 0 ? { notes } : {}) };
}

export const morajaiVerifier: Verifier<MoraJaiPuzzle> = { verify, isSolution: solves };
