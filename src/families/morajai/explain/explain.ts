import type { Step } from "../../../core/contract/puzzle.ts";
import { counted, listed } from "../../../core/words.ts";
import { encodeColor } from "../colors.ts";
import { type NumberingSettings, shownNumber } from "../notation/numbering.ts";
import { CENTRE, CORNERS, listCycle, PLACES, replay, SIDES } from "../rules.ts";
import type { Color, MoraJaiPuzzle, Presses } from "../types.ts";
import { ROW_NAMES } from "./place-words.ts";

type Tiles = readonly Color[];

function describeRecoloring(before: Tiles, after: Tiles, settings: NumberingSettings): string {
  const changed = PLACES.filter((place) => before[place] !== after[place]);
  const clauses = [...new Set(changed.map((place) => after[place]))].map((color) => {
    const tiles = changed.filter((place) => after[place] === color).map((place) => shownNumber(place + 1, settings));
    return tiles.length > 1 ? `tiles ${listed(tiles.sort())} turn ${color}` : `tile ${tiles[0]} turns ${color}`;
  });
  return clauses.join("; ");
}

function effect(acting: Color, place: number, before: Tiles, after: Tiles, settings: NumberingSettings): string {
  if (PLACES.every((other) => before[other] === after[other])) return "nothing changes";
  if (acting === "black") return `the ${ROW_NAMES[Math.floor(place / 3)]} row moves right`;
  if (acting === "pink") return "the tiles around it turn clockwise";
  if (acting === "orange") return `it turns ${after[place]}, like most of its neighbours`;
  if (acting === "red" || acting === "white") return describeRecoloring(before, after, settings);
  const other = listCycle(encodeColor(acting), place)[1];
  return `it swaps with the ${before[other]} tile ${other === 8 - place ? "opposite" : other < place ? "above" : "below"}`;
}

function matchedCorners(tiles: Tiles, goals: Tiles): number {
  return CORNERS.filter((corner, k) => tiles[corner] === goals[k]).length;
}

/** What each press does, and how it leaves the corners. */
export function explain({ tiles, goals }: MoraJaiPuzzle, solution: Presses, settings: NumberingSettings = {}): Step[] {
  const boards = replay(tiles, solution);
  return solution.map((tile, k) => {
    const [before, after, place] = [boards[k], boards[k + 1], tile - 1];
    const copies = before[place] === "blue";
    const acting = copies ? before[CENTRE] : before[place];
    const matched = matchedCorners(after, goals);
    const gain = matched - matchedCorners(before, goals);
    const corners = `${gain < 0 ? "Down to" : "That makes"} ${counted(matched, "corner")} of 4.`;
    const progress = matched === 4 ? " All four corners match." : gain === 0 ? "" : ` ${corners}`;
    const who = `${shownNumber(tile, settings)} (${copies ? `blue, acting as ${acting}` : acting})`;
    const read = [place, ...(copies ? [CENTRE] : []), ...(acting === "orange" ? SIDES[place] : [])];
    return {
      technique: copies ? `blue as ${acting}` : acting,
      text: `Press ${who}: ${effect(acting, place, before, after, settings)}.${progress}`,
      cells: PLACES.filter((other) => read.includes(other) || before[other] !== after[other]),
    };
  });
}
