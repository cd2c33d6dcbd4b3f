import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { CELL, type Drawing, type Spot } from "../families/editor.ts";
import { moveFocus } from "../parts/arrow-keys.ts";
import { Art } from "../parts/art.tsx";

/** Something that is shown over a cell. */
export interface Mark {
  readonly class: string;
  /** For a screen reader. */
  readonly words: string;
  readonly text?: string;
  /** For a cell of the solving path: how late it falls, from 0 to 1. */
  readonly lateness?: number;
}

interface Props {
  readonly drawing: Drawing;
  readonly listMarks: (cell: number) => readonly Mark[];
  readonly hasSides?: boolean;
  /** The board is larger than its room. A finger then scrolls it, and paints only by tapping. */
  readonly isZoomed: boolean;
  /** Gets the spots of a stroke each time that it grows, and once more when it is done. A stroke of none is called off. */
  readonly onStroke: (spots: readonly Spot[], isDone: boolean) => void;
  /** Returns whether it used the key. */
  readonly onKey: (key: string, cell: number) => boolean;
  readonly onFocus: (cell: number) => void;
  readonly describedBy: string;
}

interface Point {
  readonly x: number;
  readonly y: number;
}

/** Within this distance of a cell's middle, a touch is on no one side. */
const MIDDLE_RADIUS = 0.14 * CELL;
/** A drag paints only this near to the middle of a cell or a side, so that a diagonal line cuts no corners. */
const [CELL_REACH, SIDE_REACH] = [0.55 * CELL, 0.25 * CELL];
const SAMPLE_GAP = CELL / 6;

function findSpot({ cells }: Drawing, { x, y }: Point, hasSides: boolean, isDragged: boolean): Spot | undefined {
  const cell = cells.findIndex((one) => x >= one.x && x < one.x + CELL && y >= one.y && y < one.y + CELL);
  if (cell < 0) return undefined;
  const [dx, dy] = [x - cells[cell].x - CELL / 2, y - cells[cell].y - CELL / 2];
  const [along, aside] = [Math.max(Math.abs(dx), Math.abs(dy)), Math.min(Math.abs(dx), Math.abs(dy))];
  if (!hasSides) return isDragged && along + aside > CELL_REACH ? undefined : { cell };
  if (isDragged && (along < SIDE_REACH || aside > SIDE_REACH)) return undefined;
  if (along < MIDDLE_RADIUS) return { cell };
  return { cell, side: Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? 1 : 3) : dy > 0 ? 2 : 0 };
}

/** The board as a picture, under a button for each cell. It turns pointers into strokes, and is one stop for the Tab key. */
export function Surface(props: Props): JSX.Element {
  const { drawing, listMarks, hasSides = false, isZoomed, onStroke, onKey, onFocus, describedBy } = props;
  const [focus, setFocus] = useState(0);
  const stroke = useRef<{ pointer: number; at: Point; spots: Spot[] }>(undefined);
  const [left, top, width, height] = drawing.box;
  const locate = ({ clientX, clientY, currentTarget }: PointerEvent): Point => {
    const frame = (currentTarget as Element).getBoundingClientRect();
    return {
      x: left + ((clientX - frame.x) * width) / frame.width,
      y: top + ((clientY - frame.y) * height) / frame.height,
    };
  };
  const begin = (event: PointerEvent): void => {
    const at = locate(event);
    const spot = findSpot(drawing, at, hasSides, false);
    if (!spot || event.button !== 0 || !event.isPrimary) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    stroke.current = { pointer: event.pointerId, at, spots: [spot] };
    onStroke([spot], false);
  };
  const extend = (event: PointerEvent): void => {
    if (stroke.current?.pointer !== event.pointerId) return;
    const [{ at: from, spots }, to] = [stroke.current, locate(event)];
    const [count, samples] = [spots.length, Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / SAMPLE_GAP)];
    for (let k = 1; k <= samples; k++) {
      const point = { x: from.x + ((to.x - from.x) * k) / samples, y: from.y + ((to.y - from.y) * k) / samples };
      const [spot, last] = [findSpot(drawing, point, hasSides, true), spots[spots.length - 1]];
      if (spot && (spot.cell !== last.cell || spot.side !== last.side)) spots.push(spot);
    }
    stroke.current.at = to;
    if (spots.length > count) onStroke([...spots], false);
  };
  const end = (event: PointerEvent): void => {
    if (stroke.current?.pointer !== event.pointerId) return;
    onStroke(event.type === "pointerup" ? stroke.current.spots : [], true);
    stroke.current = undefined;
  };
  const onKeyDown = (event: KeyboardEvent, cell: number): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (onKey(event.key.toLowerCase(), cell)) event.preventDefault();
  };
  const percent = (length: number, whole: number): string => `${(100 * length) / whole}%`;
  return (
    <div class={`board-room ${isZoomed ? "zoomed" : ""}`}>
      <fieldset
        class="surface"
        aria-label="The board"
        aria-describedby={describedBy}
        style={{ "--across": width / CELL, "--down": height / CELL }}
        onPointerDown={begin}
        onPointerMove={extend}
        onPointerUp={end}
        onPointerCancel={end}
        onKeyDown={moveFocus}
      >
        <Art markup={drawing.markup} box={drawing.box} />
        {drawing.cells.map(({ x, y, name, content, isAdded }, cell) => {
          const marks = listMarks(cell);
          const words = [content, ...(isAdded ? ["added"] : []), ...marks.map((mark) => mark.words)];
          return (
            <button
              key={cell}
              type="button"
              aria-label={`${name}: ${words.join(", ")}`}
              data-cell={cell}
              style={{ left: percent(x - left, width), top: percent(y - top, height) }}
              tabIndex={cell === Math.min(focus, drawing.cells.length - 1) ? 0 : -1}
              onFocus={() => [setFocus(cell), onFocus(cell)]}
              // A click that no pointer made has a `detail` of 0. Any other has been a stroke already.
              onClick={({ detail }) => detail === 0 && onStroke([{ cell }], true)}
              onKeyDown={(event) => onKeyDown(event, cell)}
            >
              {marks.map((mark) => (
                <span key={mark.class} class={mark.class} data-text={mark.text} style={{ "--late": mark.lateness }} />
              ))}
            </button>
          );
        })}
      </fieldset>
    </div>
  );
}
