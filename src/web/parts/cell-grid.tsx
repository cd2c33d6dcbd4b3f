import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { ARROWS } from "./arrow-keys.ts";

export interface Cell {
  readonly label: string;
  /** What hints call it. It is shown while a hint marks the cell. */
  readonly name?: string;
  readonly class?: string;
  readonly style?: Record<string, string>;
  readonly content?: ComponentChildren;
  /** The open trial in which it last changed, from 1. With 0 it is older than every trial. */
  readonly trial?: number;
}

interface Props {
  readonly label: string;
  readonly class: string;
  readonly width: number;
  readonly cells: readonly Cell[];
  /** Without it the grid is a picture. */
  readonly onPress?: (cell: number) => void;
  /** Returns whether it used the key. */
  readonly onKey?: (key: string, cell: number) => boolean;
  readonly onPointerDown?: (event: PointerEvent, cell: number) => void;
}

/** A grid of buttons that is one stop for the Tab key, and that the arrow keys move through. */
export function CellGrid({ label, width, cells, onPress, onKey, onPointerDown, class: kind }: Props): JSX.Element {
  const [focus, setFocus] = useState(0);
  const style = { "--columns": width, "--rows": cells.length / width };
  if (!onPress) {
    return (
      <div class={`cells ${kind}`} style={style} role="img" aria-label={label}>
        {cells.map((cell, k) => (
          <span key={k} class={`cell ${cell.class ?? ""}`} style={cell.style} data-name={cell.name}>
            {cell.content}
          </span>
        ))}
      </div>
    );
  }
  const onKeyDown = (event: KeyboardEvent, cell: number): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [dx, dy] = ARROWS[event.key] ?? [0, 0];
    const [x, next] = [(cell % width) + dx, cell + dx + dy * width];
    if (next !== cell && x >= 0 && x < width)
      ((event.currentTarget as Element).parentElement?.children[next] as HTMLElement | undefined)?.focus();
    if (next !== cell || onKey?.(event.key.toLowerCase(), cell)) event.preventDefault();
  };
  return (
    <fieldset class={`cells ${kind}`} style={style} aria-label={label}>
      {cells.map((cell, k) => (
        <button
          key={k}
          type="button"
          class={`cell ${cell.class ?? ""}`}
          style={cell.style}
          aria-label={cell.trial ? `${cell.label}, in trial ${cell.trial}` : cell.label}
          data-cell={k}
          data-name={cell.name}
          data-trial={cell.trial || undefined}
          tabIndex={k === Math.min(focus, cells.length - 1) ? 0 : -1}
          onFocus={() => setFocus(k)}
          onClick={() => onPress(k)}
          onKeyDown={(event) => onKeyDown(event, k)}
          onPointerDown={(event) => onPointerDown?.(event, k)}
        >
          {cell.content}
          {cell.trial ? <span class="trial-frame" data-trial={cell.trial} /> : null}
        </button>
      ))}
    </fieldset>
  );
}
