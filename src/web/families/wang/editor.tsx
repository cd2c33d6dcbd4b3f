import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Size } from "../../../core/contract/options.ts";
import { INK } from "../../../core/picture.ts";
import {
  cellAt,
  listCells,
  nameCell,
  neighbourOf,
  OFF_BOARD,
  pointOf,
  SIDES,
  WILD,
} from "../../../families/wang/geometry.ts";
import { makeScene } from "../../../families/wang/render/scene.ts";
import { choosePaint, drawBadge, drawTile, TILE } from "../../../families/wang/render/tile-picture.ts";
import { LOOPS, makePuzzle } from "../../../families/wang/rules.ts";
import type { Board, Loop, Side, Sides, WangPuzzle } from "../../../families/wang/types.ts";
import { CellGrid } from "../../parts/cell-grid.tsx";
import { Choices, Select, Switch } from "../../parts/controls.tsx";
import { Art, PuzzleFigure } from "../../parts/drawing.tsx";
import { SizeFields } from "../../parts/size.tsx";
import type { Editor, EditorProps } from "../editor.ts";
import { cellClass } from "../view.ts";
import { SIDE_NAMES } from "./piece.tsx";

/** A setter paints the solution. The puzzle is its tiles, sorted so that their order tells nothing. */
interface Painting extends Board {
  readonly cells: readonly { readonly sides: Sides; readonly isGiven: boolean }[];
  readonly rotations?: boolean;
  readonly frame?: number;
}

const BRUSHES: readonly Side[] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, WILD];
const BLANK = { sides: [0, 0, 0, 0], isGiven: false };

function puzzleFrom({ cells, width, height, loop, rotations, frame }: Painting): WangPuzzle {
  const keys = cells.map(({ sides }) => `${sides}`);
  const kinds = [...new Set(keys)].sort();
  const solution = keys.map((key, cell) => ({ piece: kinds.indexOf(key), ...pointOf({ width, height }, cell) }));
  const pieces = kinds.map((kind) => ({
    sides: cells[keys.indexOf(kind)].sides,
    count: keys.filter((key) => key === kind).length,
  }));
  const start = solution.flatMap((placement, cell) => (cells[cell].isGiven ? { ...placement, fixed: true } : []));
  return makePuzzle({
    width,
    height,
    pieces,
    solution,
    frame,
    loop: loop === "none" ? undefined : loop,
    rotations: rotations || undefined,
    start: start.length > 0 ? start : undefined,
  });
}

/** Undefined for a puzzle with rules that painting would lose. */
function readPainting(puzzle: WangPuzzle): Painting | undefined {
  const { solution, pieces, walls = [], mode = "place", mental } = puzzle;
  const area = pieces.reduce((sum, piece) => sum + ("sides" in piece ? (piece.count ?? Infinity) : Infinity), 0);
  if (!solution || area !== puzzle.width * puzzle.height || walls.length > 0 || mode !== "place" || mental)
    return undefined;
  return { ...puzzle, cells: makeScene(puzzle, solution).cells.map((tile) => tile ?? BLANK) };
}

const blank = puzzleFrom({ width: 3, height: 3, frame: 0, cells: Array(9).fill(BLANK) });

function Canvas({ puzzle, onChange, marked }: EditorProps<WangPuzzle>): JSX.Element {
  const [brush, setBrush] = useState<Side>(1);
  const [tool, setTool] = useState("1");
  const painting = readPainting(puzzle);
  if (!painting) {
    return (
      <>
        <PuzzleFigure puzzle={puzzle} />
        <p class="faint small">
          Only a solvable puzzle of single, counted tiles without walls can be painted. Change this one as text.
        </p>
      </>
    );
  }
  const change = (changes: Partial<Painting>): void => onChange(puzzleFrom({ ...painting, ...changes }));
  const { cells } = painting;
  const give = (cell: number): void =>
    change({ cells: cells.with(cell, { ...cells[cell], isGiven: !cells[cell].isGiven }) });
  const paint = (cell: number): void => {
    const [side, beyond] = [Number(tool), brush === WILD ? OFF_BOARD : neighbourOf(painting, cell, Number(tool))];
    const isPainted = (at: number, k: number): boolean =>
      (at === cell && k === side) || (at === beyond && k === (side ^ 2));
    change({
      cells: cells.map((tile, at) => ({
        ...tile,
        sides: tile.sides.map((old, k) => (isPainted(at, k) ? brush : old)),
      })),
    });
  };
  // A pointer chooses the side by where it lands. The keyboard uses the side that is chosen above the board.
  const aim = ({ clientX, clientY, currentTarget }: PointerEvent): void => {
    const { x, y, width, height } = (currentTarget as Element).getBoundingClientRect();
    const [dx, dy] = [clientX - x - width / 2, clientY - y - height / 2];
    if (tool !== "given") setTool(`${Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? 1 : 3) : dy > 0 ? 2 : 0}`);
  };
  const resize = (size: Size): void =>
    change({
      ...size,
      cells: listCells(size).map(
        (cell) => cells[cellAt({ ...painting, loop: "none" }, pointOf(size, cell).x, pointOf(size, cell).y)] ?? BLANK,
      ),
    });
  const shown = cells.map(({ sides, isGiven }, cell) => ({
    label: `${nameCell(painting, cell)}: ${sides.join(", ")}${isGiven ? ", given" : ""}`,
    class: cellClass(cell, { marked }),
    content: (
      <Art
        box={[0, 0, TILE, TILE]}
        markup={drawTile(sides, 0, 0) + (isGiven ? drawBadge("G", TILE / 2, TILE / 2, true) : "")}
      />
    ),
  }));
  return (
    <>
      <p class="faint small">
        Paint the solved board: choose a colour, then tap a side of a tile. The tiles become the pieces.
      </p>
      <fieldset class="palette numbers" aria-label="Colours">
        {BRUSHES.map((color) => (
          <button
            key={color}
            type="button"
            aria-pressed={color === brush}
            aria-label={color === WILD ? "Wildcard" : `Colour ${color}`}
            style={{ background: choosePaint(color), color: INK }}
            onClick={() => setBrush(color)}
          >
            {color === WILD ? "★" : color}
          </button>
        ))}
      </fieldset>
      <Choices
        label="What a press paints"
        value={tool}
        onChange={setTool}
        choices={[...SIDES.map((side) => [`${side}`, SIDE_NAMES[side]] as const), ["given", "given"]]}
      />
      <div class="scroller">
        <CellGrid
          label="The solved board"
          class="painting"
          width={painting.width}
          cells={shown}
          onPress={tool === "given" ? give : paint}
          onPointerDown={aim}
        />
      </div>
      <div class="row ends">
        <SizeFields size={painting} most={10} onChange={resize} />
        <Select
          label="Loop"
          value={painting.loop ?? "none"}
          choices={LOOPS.map((loop) => [loop, loop])}
          onChange={(loop) => change({ loop: loop as Loop, frame: loop === "both" ? undefined : painting.frame })}
        />
        {painting.loop !== "both" && (
          <Switch on={painting.frame !== undefined} onChange={(on) => change({ frame: on ? 0 : undefined })}>
            Frame of 0
          </Switch>
        )}
        <Switch on={Boolean(painting.rotations)} onChange={(rotations) => change({ rotations })}>
          Pieces turn
        </Switch>
      </div>
    </>
  );
}

export const wangEditor: Editor<WangPuzzle> = { Canvas, blank };
