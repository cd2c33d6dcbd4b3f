import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { INK } from "../../../core/picture.ts";
import { nameCell } from "../../../core/words.ts";
import { SIDES, WILD } from "../../../families/wang/geometry.ts";
import { makeMeet } from "../../../families/wang/mates.ts";
import { choosePaint, drawTile, styleForScreen, TILE } from "../../../families/wang/render/tile-picture.ts";
import { LOOPS, mismatches } from "../../../families/wang/rules.ts";
import type { Loop, Side, WangPuzzle } from "../../../families/wang/types.ts";
import { moveFocus } from "../../parts/arrow-keys.ts";
import { CellGrid } from "../../parts/cell-grid.tsx";
import { Choices, Select, Switch } from "../../parts/controls.tsx";
import { Art, PuzzleFigure } from "../../parts/drawing.tsx";
import { SizeFields } from "../../parts/size.tsx";
import type { Editor, EditorProps } from "../editor.ts";
import { classifyCell, describeHighlights } from "../view.ts";
import {
  BLANK_PAINTING,
  makePaintedPuzzle,
  type Painting,
  paintSide,
  pairColors,
  readPainting,
  resizePainting,
} from "./painting.ts";
import { SIDE_NAMES } from "./piece.tsx";

const COLORS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const BRUSHES: readonly Side[] = [...COLORS, WILD];
const MAX_PAINTED_SIDE = 10;

function Canvas({ puzzle, onChange, marked }: EditorProps<WangPuzzle>): JSX.Element {
  const [brush, setBrush] = useState<Side>(1);
  const [tool, setTool] = useState("1");
  // A board that loops both ways has no frame. It gets its own back when the loop is changed again.
  const lastFrame = useRef<number>(undefined);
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
  const change = (changes: Partial<Painting>): void => onChange(makePaintedPuzzle({ ...painting, ...changes }));
  const { cells, mates } = painting;
  if (painting.loop !== "both") lastFrame.current = painting.frame;
  const faulty = mismatches(puzzle, puzzle.solution ?? []).map((side) => side >> 2);
  const mate = makeMeet(mates)(brush);
  const give = (cell: number): void =>
    change({ cells: cells.with(cell, { ...cells[cell], isGiven: !cells[cell].isGiven }) });
  // A pointer chooses the side by where it lands. The keyboard uses the side that is chosen above the board.
  const aim = ({ clientX, clientY, currentTarget }: PointerEvent): void => {
    const { x, y, width, height } = (currentTarget as Element).getBoundingClientRect();
    const [dx, dy] = [clientX - x - width / 2, clientY - y - height / 2];
    if (tool !== "given") setTool(`${Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? 1 : 3) : dy > 0 ? 2 : 0}`);
  };
  const shown = cells.map(({ sides, isGiven }, cell) => ({
    label: `${nameCell(painting.width, cell)}: ${sides.join(", ")}${isGiven ? ", given" : ""}${describeHighlights(cell, { faulty })}`,
    class: classifyCell(cell, { marked, faulty }),
    content: <Art box={[0, 0, TILE, TILE]} markup={drawTile({ sides, isGiven }, 0, 0, styleForScreen(mates))} />,
  }));
  return (
    <>
      <p class="faint small">
        Paint the solved board: choose a colour, then tap a side of a tile. The tiles become the pieces.
      </p>
      <fieldset class="palette numbers" aria-label="Colours" onKeyDown={moveFocus}>
        {BRUSHES.map((color) => (
          <button
            key={color}
            type="button"
            class={mates?.some(([, tail]) => tail === color) ? "tail" : undefined}
            aria-pressed={color === brush}
            aria-label={color === WILD ? "Wildcard" : `Colour ${color}`}
            style={{ background: choosePaint(color, mates), color: INK }}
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
          onPress={tool === "given" ? give : (cell) => change(paintSide(painting, cell, Number(tool), brush))}
          onPointerDown={aim}
        />
      </div>
      <div class="row ends">
        <SizeFields
          size={painting}
          max={MAX_PAINTED_SIDE}
          value={makePaintedPuzzle(painting)}
          resize={(whole, size) => makePaintedPuzzle(resizePainting(readPainting(whole) ?? painting, size))}
          onChange={onChange}
        />
        <Select
          label="Loop"
          value={painting.loop ?? "none"}
          choices={LOOPS.map((loop) => [loop, loop])}
          onChange={(loop) => change({ loop: loop as Loop, frame: loop === "both" ? undefined : lastFrame.current })}
        />
        {brush !== WILD && (
          <Select
            label={`Colour ${brush} meets`}
            value={mate}
            choices={[...new Set([brush, mate, ...COLORS])].map((color) => [
              color,
              color === brush ? "itself" : `${color}`,
            ])}
            onChange={(color) => change(pairColors(painting, brush, Number(color)))}
          />
        )}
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

export const wangEditor: Editor<WangPuzzle> = { Canvas, blank: makePaintedPuzzle(BLANK_PAINTING) };
