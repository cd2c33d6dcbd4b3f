import type { JSX } from "preact";
import { capitalise } from "../../../core/words.ts";
import { COLOR_RULES, findColorsInPlay } from "../../../families/morajai/explain/color-rules.ts";
import type { MoraJaiPuzzle } from "../../../families/morajai/types.ts";
import { Chip } from "./box.tsx";

/** The rule of each colour that a box has or can make. */
export function ColorKey({ puzzle: { tiles } }: { puzzle: MoraJaiPuzzle }): JSX.Element {
  return (
    <ul class="legend color-key" aria-label="What the colours do">
      {findColorsInPlay(tiles).map((color) => (
        <li key={color}>
          <Chip color={color} />
          <span>
            <b>{capitalise(color)}</b> {COLOR_RULES[color]}.
          </span>
        </li>
      ))}
    </ul>
  );
}
