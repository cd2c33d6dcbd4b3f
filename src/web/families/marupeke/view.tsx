import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { nameCell } from "../../../core/words.ts";
import type { MarupekeMove, MarupekeState } from "../../../families/marupeke/play.ts";
import type { MarupekeGhost, MarupekePuzzle, Rows } from "../../../families/marupeke/types.ts";
import { Button } from "../../parts/buttons.tsx";
import { type Cell, CellGrid } from "../../parts/cell-grid.tsx";
import { type BoardProps, classifyCell, describeHighlights, type FamilyView, findTrialDepth } from "../view.ts";

type Props = BoardProps<MarupekePuzzle, MarupekeState, MarupekeMove>;
type Symbol = MarupekeMove["mark"];

const NEXT: Readonly<Record<string, Symbol>> = { ".": "O", O: "X", X: "." };
const KEYS: Readonly<Record<string, Symbol>> = { o: "O", "0": "O", x: "X", backspace: ".", delete: "." };
const PATHS: Readonly<Record<string, string>> = {
  O: "M10 4.6a5.4 5.4 0 1 0 0.01 0z",
  X: "M5.4 5.4l9.2 9.2m0-9.2l-9.2 9.2",
};

/** The labels of a hint's marks: "?" if supposed, "??" if supposed within that, and then a number for each that is forced. */
function labelTurns(ghosts: readonly MarupekeGhost[]): string[] {
  let [supposed, forced] = [0, 0];
  return ghosts.map(({ isSupposed }) => (isSupposed ? "?".repeat(++supposed) : supposed > 0 ? `${++forced}` : ""));
}

function describeCells(props: Props): Cell[] {
  const { puzzle, state, notes = {} } = props;
  const [width, givens] = [puzzle.rows[0].length, puzzle.rows.join("")];
  const ghosts: readonly MarupekeGhost[] = props.sketch?.ghosts ?? [];
  const turns = labelTurns(ghosts);
  return [...state.rows.join("")].map((symbol, cell) => {
    const turn = ghosts.findIndex((ghost) => ghost.cell === cell);
    const ghost = turn < 0 ? undefined : ghosts[turn];
    const note = symbol === "." && !ghost ? notes[cell] : undefined;
    const kind = symbol === "#" ? "block" : givens[cell] !== "." ? "given" : note ? "pencil" : "";
    const words = symbol === "#" ? kind : symbol === "." && !note ? "empty" : `${kind} ${note ?? symbol}`.trim();
    const role = ghost?.isSupposed ? "supposed" : "forced";
    const path = PATHS[ghost?.mark ?? note ?? symbol];
    return {
      label: `${nameCell(width, cell)}: ${words}${ghost ? `, ${role} ${ghost.mark}` : ""}${describeHighlights(cell, props)}`,
      name: nameCell(width, cell),
      class: `${kind} ${ghost ? `sketched ${role}` : ""} ${classifyCell(cell, props)} ${cell === props.advised?.cell ? "ringed" : ""}`,
      trial: findTrialDepth(props.trials, ({ rows }) => rows[Math.floor(cell / width)][cell % width] === symbol),
      content: path && (
        <>
          <svg viewBox="0 0 20 20" aria-hidden="true">
            <path d={path} />
          </svg>
          {turns[turn] && <span class="turn" aria-hidden="true" data-turn={turns[turn]} />}
        </>
      ),
    };
  });
}

function Board(props: Props): JSX.Element {
  const { puzzle, state, onMove, notes = {}, onPencil } = props;
  const [isPencil, setPencil] = useState(false);
  const [width, symbols] = [puzzle.rows[0].length, state.rows.join("")];
  const write = (cell: number, mark: Symbol, tapped?: number): void => {
    if (symbols[cell] !== "." || !(isPencil || (mark === "." && notes[cell]))) onMove?.({ cell, mark }, tapped);
    else onPencil?.({ [cell]: mark === "." ? "" : mark }, tapped);
  };
  const onKey = (key: string, cell: number): boolean => {
    if (key === "p") setPencil(!isPencil);
    if (key in KEYS) write(cell, KEYS[key]);
    return key === "p" || key in KEYS;
  };
  const onPress = (cell: number): void =>
    write(cell, NEXT[(isPencil && symbols[cell] === "." && notes[cell]) || symbols[cell]] ?? ".", cell);
  return (
    <>
      <div class={onMove ? "scroller" : undefined}>
        <CellGrid
          label={`A Marupeke board, ${width} by ${puzzle.rows.length}`}
          class="marupeke"
          width={width}
          cells={describeCells(props)}
          onPress={onMove && onPress}
          onKey={onKey}
        />
      </div>
      {onMove && onPencil && (
        <div class="row centred pencil-case">
          <Button aria-pressed={isPencil} onClick={() => setPencil(!isPencil)}>
            Pencil
          </Button>
        </div>
      )}
    </>
  );
}

/** True also for a puzzle without a grade, since nothing is known of it. */
function needsSupposition({ grade }: MarupekePuzzle): boolean {
  return grade?.level !== "easy";
}

export const marupekeView: FamilyView<MarupekePuzzle, MarupekeState, MarupekeMove, Rows> = {
  Board,
  Legend: () => <p class="legend">No three equal marks in a line: across, down or diagonal.</p>,
  motto: "Fill the grid with O and X, never three in a line.",
  controls: (_, hasHints) =>
    `Tap a cell for O, again for X, and again to clear it.${hasHints ? " In a hint, r2c3 is row 2, column 3; ? is a supposed mark, and numbers give the order of those that it forces." : ""}`,
  isFull: (_, { rows }) => !rows.join("").includes("."),
  keys: "Move with the arrows, and type O, X or Delete. P turns the pencil on or off.",
  lessons: [
    {
      topic: "basics",
      title: "The basics",
      puzzle: "X#.O/..../X.O./...O",
      text: "The first column has two X with a gap between them. An X there would make three in a line, so it must be O. Go on from there, and mind the diagonals.",
    },
    {
      topic: "triangle",
      title: "Triangles",
      puzzle: "#XO#/X.../..../#O.X",
      text: "No pair or gap is open here, so suppose a mark. An X in row 2, column 2 would force two O in column 3, right under the O at its top. So that cell is O. Press Hint to see it drawn.",
      helpsWith: needsSupposition,
    },
    {
      topic: "chain",
      title: "Chains",
      puzzle: "X..X./....O/O..##/....X/X..X.",
      text: "A supposed mark may fail only after several steps. Start a trial, write O in row 3, column 2, and then each mark that it forces, until three lie in a line. Drop the trial: that cell is X. Press Hint to see it drawn.",
      helpsWith: needsSupposition,
    },
  ],
  readAnswer: ({ rows }) => rows,
  stateAfter({ rows }, solution, steps) {
    const done = new Set(steps.map(({ cells }) => cells[0]));
    return {
      rows: rows.map((row, y) =>
        [...row].map((symbol, x) => (done.has(y * row.length + x) ? solution[y][x] : symbol)).join(""),
      ),
    };
  },
};
