import { imageOfColor, imageOfState, TOP_BOTTOM } from "../../families/morajai/symmetry/canonical.ts";
import type { Scope } from "../request.ts";
import type { Findings, Tally } from "../tally.ts";
import { mirroredBox } from "./box-facts.ts";
import type { Part } from "./parts.ts";

// Without pink, turning a box upside down and exchanging yellow with violet changes no depth. So a part's table for
// a box is also the mirrored part's table for the mirrored box, and each part need only search one box of each pair.
// Its job reports both. Over all parts, each pair of a part and a box is then reported exactly once.

const mirroredState = (state: number): number => imageOfState(TOP_BOTTOM, state);

function withMirroredPicks(tally: Tally): Tally {
  if (!tally.picks) return tally;
  const picks = Object.entries(tally.picks).map(([depth, [ticket, state]]) => [depth, [ticket, mirroredState(state)]]);
  return { ...tally, picks: Object.fromEntries(picks) };
}

export interface MirrorPlan {
  /** The boxes to search. */
  readonly boxes: readonly number[];
  /** The boxes that a search of this one gives: itself, and its mirror image if that was left out. */
  covered(box: number): number[];
  /** Adds the findings of the boxes that were left out. */
  completed(findings: Findings): Findings;
}

export function halveByMirror({ palette, boxes }: Scope, { mixes: [{ counts }] }: Part): MirrorPlan {
  const has = (color: number): boolean => counts[color] > 0;
  const hasMirror = palette.filter(has).every((color) => palette.includes(imageOfColor(TOP_BOTTOM, color)));
  const asked = new Set(TOP_BOTTOM.isExact(has) && hasMirror ? boxes : []);
  const isPaired = (box: number): boolean => asked.has(mirroredBox(box)) && mirroredBox(box) !== box;
  const paired = <T extends { box: number }>(rows: readonly T[]): T[] =>
    rows.filter(({ box }) => isPaired(box)).map((row) => ({ ...row, box: mirroredBox(row.box) }));
  return {
    boxes: asked.size === 0 ? boxes : boxes.filter((box) => !isPaired(box) || box < mirroredBox(box)),
    covered: (box) => (isPaired(box) ? [box, mirroredBox(box)] : [box]),
    completed: ({ tallies, lists }) => ({
      tallies: [...tallies, ...paired(tallies).map(withMirroredPicks)],
      lists: [...lists, ...paired(lists).map((list) => ({ ...list, states: list.states.map(mirroredState) }))],
    }),
  };
}
