import type { JSX } from "preact";
import type { Size } from "../../core/contract/options.ts";
import { Select } from "./controls.tsx";

export function SizeFields({
  size,
  most,
  onChange,
}: {
  size: Size;
  most: number;
  onChange(size: Size): void;
}): JSX.Element {
  const choices = Array.from(
    { length: Math.max(most, size.width, size.height) },
    (_, k) => [k + 1, `${k + 1}`] as const,
  );
  return (
    <>
      <Select
        label="Width"
        value={size.width}
        choices={choices}
        onChange={(width) => onChange({ height: size.height, width: Number(width) })}
      />
      <Select
        label="Height"
        value={size.height}
        choices={choices}
        onChange={(height) => onChange({ width: size.width, height: Number(height) })}
      />
    </>
  );
}
