import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Size } from "../../../core/contract/options.ts";
import { play } from "../../../families/marupeke/play.ts";
import { makePuzzle } from "../../../families/marupeke/rules.ts";
import type { MarupekePuzzle, Rows } from "../../../families/marupeke/types.ts";
import { CellGrid } from "../../parts/cell-grid.tsx";
import { Choices } from "../../parts/controls.tsx";
import { SizeFields } from "../../parts/size.tsx";
import type { Editor, EditorProps } from "../editor.ts";
import { describeCells } from "./view.tsx";

const KEYS: Readonly<Record<string, string>> = { o: "O", x: "X", "#": "#", b: "#", delete: ".", backspace: "." };

const MAX_PAINTED_SIDE = 30;

function resize(rows: Rows, { width, height }: Size): Rows {
  return Array.from({ length: height }, (_, y) => (rows[y] ?? "").padEnd(width, ".").slice(0, width));
}

function Canvas({ puzzle, onChange, marked }: EditorProps<MarupekePuzzle>): JSX.Element {
  const [brush, setBrush] = useState("O");
  const { rows } = puzzle;
  const size = { width: rows[0].length, height: rows.length };
  const paint = (cell: number, symbol: string): true => {
    const [x, y] = [cell % size.width, Math.floor(cell / size.width)];
    onChange(
      makePuzzle(rows.with(y, rows[y].slice(0, x) + (rows[y][x] === symbol ? "." : symbol) + rows[y].slice(x + 1))),
    );
    return true;
  };
  return (
    <>
      <Choices
        label="Brush"
        value={brush}
        onChange={setBrush}
        choices={[
          ["O", "O"],
          ["X", "X"],
          ["#", "Block"],
          [".", "Erase"],
        ]}
      />
      <div class="scroller">
        <CellGrid
          label="The puzzle's clues"
          class="marupeke"
          width={size.width}
          cells={describeCells({ puzzle, state: puzzle, marked, faulty: play.fault?.(puzzle, puzzle)?.cells })}
          onPress={(cell) => paint(cell, brush)}
          onKey={(key, cell) => key in KEYS && paint(cell, KEYS[key])}
        />
      </div>
      <div class="row ends">
        <SizeFields
          size={size}
          max={MAX_PAINTED_SIDE}
          value={rows}
          resize={resize}
          onChange={(next) => onChange(makePuzzle(next))}
        />
      </div>
    </>
  );
}

export const marupekeEditor: Editor<MarupekePuzzle> = { Canvas, blank: makePuzzle(Array(6).fill("......")) };
