import type { JSX } from "preact";
import { SIDE_NAMES } from "../../../families/wang/explain/phrases.ts";
import { mayTurn } from "../../../families/wang/rules.ts";
import type { Placements, WangPuzzle } from "../../../families/wang/types.ts";
import { countSidesLeft } from "./notes.ts";
import { ColorChip } from "./piece.tsx";

const ARROWS = ["↑", "→", "↓", "←"];

/** In pixels. */
export function measureCounts(puzzle: WangPuzzle): number {
  return mayTurn(puzzle) ? 60 : 92;
}

export function writeCount(count: number): string {
  return count === Infinity ? "∞" : `${count}`;
}

/** How many sides of each colour are left, by the way that they face. Where pieces turn, the four are added up. */
export function ColorCounts({ puzzle, placements }: { puzzle: WangPuzzle; placements: Placements }): JSX.Element {
  const isTotal = mayTurn(puzzle);
  const columns = isTotal ? [["all", "on all sides"]] : ARROWS.map((arrow, side) => [arrow, SIDE_NAMES[side]]);
  return (
    <div class="color-counts" style={{ width: `${measureCounts(puzzle)}px` }}>
      <table>
        <caption>Sides left</caption>
        <tr>
          <td />
          {columns.map(([sign, name]) => (
            <th key={name} scope="col" aria-label={name}>
              {sign}
            </th>
          ))}
        </tr>
        {countSidesLeft(puzzle, placements).map(([color, counts]) => (
          <tr key={color}>
            <th scope="row">
              <ColorChip color={color} mates={puzzle.mates} />
            </th>
            {(isTotal ? [counts.reduce((sum, count) => sum + count)] : counts).map((count, side) => (
              <td key={side} class={count === 0 ? "faint" : undefined}>
                {writeCount(count)}
              </td>
            ))}
          </tr>
        ))}
      </table>
    </div>
  );
}
