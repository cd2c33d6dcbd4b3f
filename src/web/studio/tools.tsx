import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { type Brush, CELL } from "../families/editor.ts";
import { moveFocus } from "../parts/arrow-keys.ts";
import { Art } from "../parts/art.tsx";
import { useUndoKeys } from "../parts/undo-keys.ts";

/** Line drawings on a square of 24. */
const ICONS = {
  Undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  Redo: "m15 5 5 5-5 5m5-5H10a5 5 0 0 0 0 10h3",
  Keep: "M6 11h12v9H6zm2.5 0V8a3.5 3.5 0 0 1 7 0v3",
  Stamp: "M5 21h14M5 17v-4h5V9a3 3 0 1 1 4 0v4h5v4z",
  Mirror: "M12 3v3m0 4v4m0 4v3M8 7l-5 10h5zm8 0 5 10h-5z",
  Zoom: "M10 4a6 6 0 1 0 0 12 6 6 0 0 0 0-12m4.5 10.5L20 20M7 10h6m-3-3v6",
};

function Face({ name }: { name: keyof typeof ICONS }): JSX.Element {
  return (
    <>
      <svg class="tool-icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={ICONS[name]} />
      </svg>
      <small>{name}</small>
    </>
  );
}

interface ToolProps {
  readonly name: keyof typeof ICONS;
  readonly isOn?: boolean;
  readonly disabled?: boolean;
  readonly onClick: () => void;
}

export function Tool({ name, isOn, ...rest }: ToolProps): JSX.Element {
  return (
    <button type="button" class="tool" aria-pressed={isOn} {...rest}>
      <Face name={name} />
    </button>
  );
}

interface MenuProps {
  readonly name: keyof typeof ICONS;
  readonly value: string;
  /** The first choice turns the tool off. */
  readonly choices: readonly (readonly [value: string, label: string])[];
  readonly onChange: (value: string) => void;
}

/** A tool that opens the browser's own menu, which lies unseen over it. */
export function MenuTool({ name, value, choices, onChange }: MenuProps): JSX.Element {
  return (
    <span class={`tool ${value === choices[0][0] ? "" : "on"}`}>
      <Face name={name} />
      <select aria-label={name} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {choices.map(([choice, text]) => (
          <option key={choice} value={choice}>
            {text}
          </option>
        ))}
      </select>
    </span>
  );
}

export interface History {
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** Gets -1 for Undo, and 1 for Redo. */
  readonly onStep: (step: number) => void;
}

/** The column beside the board: Undo and Redo with their keys, and then any other tools. */
export function ToolColumn({
  canUndo,
  canRedo,
  onStep,
  children,
}: History & { children: ComponentChildren }): JSX.Element {
  const column = useRef<HTMLFieldSetElement>(null);
  const [undo, redo] = [() => canUndo && onStep(-1), () => canRedo && onStep(1)];
  useUndoKeys(column, undo, redo);
  return (
    <fieldset class="tool-column" aria-label="Tools" ref={column}>
      <Tool name="Undo" disabled={!canUndo} onClick={undo} />
      <Tool name="Redo" disabled={!canRedo} onClick={redo} />
      {children}
    </fieldset>
  );
}

interface BrushesProps {
  readonly brushes: readonly Brush[];
  /** The id of the one in hand. It is missing where a brush paints as soon as it is pressed. */
  readonly chosen?: string;
  readonly disabled: boolean;
  readonly onPick: (id: string) => void;
}

const MAX_BRUSHES_A_ROW = 7;

export function Brushes({ brushes, chosen, disabled, onPick }: BrushesProps): JSX.Element {
  const columns = Math.ceil(brushes.length / Math.ceil(brushes.length / MAX_BRUSHES_A_ROW));
  return (
    <fieldset class="brushes" aria-label="Brushes" style={{ "--columns": columns }} onKeyDown={moveFocus}>
      {brushes.map(({ id, label, caption = label, icon }) => (
        <button
          key={id}
          type="button"
          class="tool"
          aria-label={label}
          title={label}
          aria-pressed={chosen === undefined ? undefined : id === chosen}
          disabled={disabled}
          onClick={() => onPick(id)}
        >
          <Art markup={icon} box={[0, 0, CELL, CELL]} />
          {caption && <small>{caption}</small>}
        </button>
      ))}
    </fieldset>
  );
}
