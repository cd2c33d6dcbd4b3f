// Type-checked against an installed copy of the package: the element's and the book maker's declarations.
import "puzzlewright/element";
import { parsePuzzle } from "puzzlewright";
import { makeBook } from "puzzlewright/book";
import type { PuzzleBoardElement, SolvedDetail } from "puzzlewright/element";

const board: PuzzleBoardElement = document.createElement("puzzle-board");
board.puzzle = "Trading Post";
export const wins: SolvedDetail[] = [];
board.addEventListener("solved", ({ detail }) => wins.push(detail));
export const pdf: Uint8Array = await makeBook([parsePuzzle(board.puzzle)], { paper: "a5" });

// @ts-expect-error: there is no such option.
await makeBook([], { papre: "a5" });
