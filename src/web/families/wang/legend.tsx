import type { JSX } from "preact";
import { usesTray } from "../../../families/wang/rules.ts";
import type { WangPuzzle } from "../../../families/wang/types.ts";
import { ColorChip } from "./piece.tsx";
import { HAS_RULE } from "./rules.ts";

const SEAMS = { none: "", x: "Left joins right.", y: "Top joins bottom.", both: "Opposite borders join." };

/** The rules that a puzzle adds to the basic one, in a few words each. */
export function Legend({ puzzle }: { puzzle: WangPuzzle }): JSX.Element | null {
  const { mates = [], loop = "none", walls = [], frame } = puzzle;
  const rules = [
    !usesTray(puzzle) && (HAS_RULE.shuffle(puzzle) ? "Swap the pieces." : "Tiles only turn."),
    HAS_RULE.turning(puzzle) && "Pieces may turn.",
    SEAMS[loop],
    HAS_RULE.wildcards(puzzle) && "★ matches anything.",
    HAS_RULE.linked(puzzle) && "Stapled tiles move as one.",
    HAS_RULE.links(puzzle) && "Tiles with one letter turn together.",
    HAS_RULE.mates(puzzle) && (walls.length > 0 || frame !== undefined) && "A tile shows its wall's number.",
    HAS_RULE.mates(puzzle) && walls.length > 0 && "Above or left of an inner wall, it shows the mate.",
    HAS_RULE.mates(puzzle) && "Dark meets light, never itself:",
  ].filter(Boolean);
  if (rules.length === 0) return null;
  return (
    <p class="legend">
      {rules.join(" ")}
      {mates.map(([head, tail]) => (
        <span key={head} class="mates" role="img" aria-label={`${head} meets ${tail}`}>
          <ColorChip color={head} mates={mates} />
          <ColorChip color={tail} mates={mates} />
        </span>
      ))}
    </p>
  );
}
