import type { JSX } from "preact";
import { capitalise } from "../../../core/words.ts";
import { COLOR_RULES, findColorsInPlay } from "../../../families/morajai/explain/color-rules.ts";
import type { MoraJaiPuzzle } from "../../../families/morajai/types.ts";
import { useSetting } from "../../state/storage.ts";
import { Chip } from "./box.tsx";

/** The rule of each colour that a box has or can make. It stays open from one box to the next. */
export function ColorKey({ puzzle: { tiles } }: { puzzle: MoraJaiPuzzle }): JSX.Element {
  const [isOpen, setOpen] = useSetting("colour key", false);
  return (
    <details
      class="color-key small"
      open={isOpen}
      onToggle={({ currentTarget: { open } }) => open === isOpen || setOpen(open)}
    >
      <summary>What the colours do</summary>
      <ul>
        {findColorsInPlay(tiles).map((color) => (
          <li key={color}>
            <Chip color={color} />
            <span>
              <b>{capitalise(color)}</b> {COLOR_RULES[color]}.
            </span>
          </li>
        ))}
      </ul>
    </details>
  );
}
