import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Size } from "../../core/contract/options.ts";
import { capitalise } from "../../core/words.ts";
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
export function SizeFields<T>({ size, max, value, resize, onChange }: Props<T>): JSX.Element[] {
  const run = useRef<{ original: T; latest: string }>(undefined);
  const change = (side: keyof Size, to: string): void => {
    const original = run.current?.latest === JSON.stringify(value) ? run.current.original : value;
    const resized = resize(original, { width: size.width, height: size.height, [side]: Number(to) });
    run.current = { original, latest: JSON.stringify(resized) };
    onChange(resized);
  };
  const choices = Array.from(
    { length: Math.max(max, size.width, size.height) },
    (_, k) => [k + 1, `${k + 1}`] as const,
  );
  return (["width", "height"] as const).map((side) => (
    <Select
      key={side}
      label={capitalise(side)}
      value={size[side]}
      choices={choices}
      onChange={(to) => change(side, to)}
    />
  ));
}
