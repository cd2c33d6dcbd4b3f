import type { Step } from "../../../core/contract/puzzle.ts";
import { counted } from "../../../core/words.ts";
import { COLORS, ORANGE } from "../colors.ts";
import { tracePresses } from "../grade/press-trace.ts";
import { type NumberingSettings, shownNumber } from "../notation/numbering.ts";
import { CENTRE, CORNERS, encodeState, PLACES, SIDES } from "../rules.ts";
import type { MoraJaiPuzzle, Presses } from "../types.ts";
import { describeEffect } from "./place-words.ts";

/** What each press does, and how it leaves the corners. */
export function explain({ tiles, goals }: MoraJaiPuzzle, solution: Presses, settings: NumberingSettings = {}): Step[] {
  const countMatches = (board: Uint8Array): number =>
    CORNERS.filter((corner, k) => COLORS[board[corner]] === goals[k]).length;
  return tracePresses(encodeState(tiles), solution).map((press) => {
    const { place, copies, before, after } = press;
    const [acting, matched] = [COLORS[press.acting], countMatches(after)];
    const gain = matched - countMatches(before);
    const corners = `${gain < 0 ? "Down to" : "That makes"} ${counted(matched, "corner")} of 4.`;
    const progress = matched === 4 ? " All four corners match." : gain === 0 ? "" : ` ${corners}`;
    const who = `${shownNumber(place + 1, settings)} (${copies ? `blue, acting as ${acting}` : acting})`;
    const read = [place, ...(copies ? [CENTRE] : []), ...(press.acting === ORANGE ? SIDES[place] : [])];
    return {
      technique: copies ? `blue as ${acting}` : acting,
      text: `Press ${who}: ${describeEffect(press)}.${progress}`,
      cells: PLACES.filter((other) => read.includes(other) || before[other] !== after[other]),
    };
  });
}
