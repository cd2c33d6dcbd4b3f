import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Size } from "../../core/contract/options.ts";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { capitalise } from "../../core/words.ts";
import type { Editor } from "../families/editor.ts";
import { Select } from "../parts/controls.tsx";
import { identifySheet } from "./draft-edits.ts";

/** Resizes in a row all start from the same board, so stepping through a smaller size by arrow key cuts nothing off. */
export function useResize(editor: Editor, puzzle: Puzzle, onChange: (puzzle: Puzzle) => void): (size: Size) => void {
  const run = useRef<{ original: Puzzle; latest: string }>(undefined);
  return (size) => {
    const original = run.current?.latest === identifySheet({ puzzle }) ? run.current.original : puzzle;
    const resized = editor.sizes?.resize(original, size) ?? original;
    run.current = { original, latest: identifySheet({ puzzle: resized }) };
    onChange(resized);
  };
}

export function describeSize({ width, height }: Size): string {
  return `${width}×${height}`;
}

interface Props {
  readonly size: Size;
  readonly onChange: (size: Size) => void;
}

/** A choice among squares with these sides, and the board's own size. */
export function SquareField({ size, sides, onChange }: Props & { sides: readonly number[] }): JSX.Element {
  const sizes = [size, ...sides.map((side) => ({ width: side, height: side }))];
  const byName = new Map(sizes.sort((a, b) => a.width - b.width).map((one) => [describeSize(one), one]));
  return (
    <Select
      label="Size"
      value={describeSize(size)}
      choices={[...byName.keys()].map((name) => [name, name])}
      onChange={(name) => onChange(byName.get(name) ?? size)}
    />
  );
}

export function SideFields({ size, maxSide, onChange }: Props & { maxSide: number }): JSX.Element {
  const lengths = Array.from({ length: Math.max(maxSide, size.width, size.height) }, (_, k) => k + 1);
  return (
    <div class="fields">
      {(["width", "height"] as const).map((side) => (
        <Select
          key={side}
          label={capitalise(side)}
          value={size[side]}
          choices={lengths.map((length) => [length, `${length}`])}
          onChange={(length) => onChange({ ...size, [side]: Number(length) })}
        />
      ))}
    </div>
  );
}
