import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Size } from "../../core/contract/options.ts";
import { Select } from "./controls.tsx";

interface Props<T> {
  readonly size: Size;
  readonly max: number;
  /** The board that is being resized. */
  readonly value: T;
  resize(value: T, size: Size): T;
  onChange(value: T): void;
}

/** Resizes in a row all start from the same value, so stepping through a smaller size by arrow key cuts nothing off. */
export function SizeFields<T>({ size, max, value, resize, onChange }: Props<T>): JSX.Element {
  const run = useRef<{ original: T; latest: string }>(undefined);
  const change = (changes: Partial<Size>): void => {
    const original = run.current?.latest === JSON.stringify(value) ? run.current.original : value;
    const resized = resize(original, { width: size.width, height: size.height, ...changes });
    run.current = { original, latest: JSON.stringify(resized) };
    onChange(resized);
  };
  const length = Math.max(max, size.width, size.height);
  const choices = Array.from({ length }, (_, k) => [k + 1, `${k + 1}`] as const);
  return (
    <>
      <Select
        label="Width"
        value={size.width}
        choices={choices}
        onChange={(width) => change({ width: Number(width) })}
      />
      <Select
        label="Height"
        value={size.height}
        choices={choices}
        onChange={(height) => change({ height: Number(height) })}
      />
    </>
  );
}
