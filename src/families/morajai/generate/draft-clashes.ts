import { counted, listed } from "../../../core/words.ts";
import { COLORS, encodeColor, OPEN } from "../colors.ts";
import { CENTRE, CORNER_NAMES, CORNERS, decodeGoals, PLACES, pack } from "../rules.ts";
import { makeHopeTest } from "../solve/hope.ts";
import { countColors, describeObstacle, findObstacle, listDemands } from "../solve/obstacles.ts";
import type { MoraJaiPuzzle } from "../types.ts";
import { listBoxes, listOpenPlaces } from "./moves.ts";
import type { Change, Conflict, Request } from "./request.ts";

function nameGoals(corners: readonly number[]): string {
  if (corners.length === CORNERS.length) return "all four goals";
  return `the ${listed(corners.map((corner) => CORNER_NAMES[corner]))} ${corners.length === 1 ? "goal" : "goals"}`;
}

function openGoals(draft: MoraJaiPuzzle, corners: readonly number[]): Change {
  const goals = draft.goals.map((goal, corner) => (corners.includes(corner) ? OPEN : goal));
  return { draft: { ...draft, goals }, inWords: `with a ? for ${nameGoals(corners)}` };
}

function openTile(draft: MoraJaiPuzzle, place: number): Change {
  return { draft: { ...draft, tiles: draft.tiles.with(place, OPEN) }, inWords: `with a ? for tile ${place + 1}` };
}

function listStatedGoals({ goals }: MoraJaiPuzzle): number[] {
  return [...goals.keys()].filter((corner) => goals[corner] !== OPEN);
}

/** Drafts that state less: without one tile, the centre for choice; without the goals; and without each other tile. */
export function listWiderDrafts(draft: MoraJaiPuzzle): Change[] {
  const places = [...new Set([CENTRE, ...CORNERS, ...PLACES])].filter((place) => draft.tiles[place] !== OPEN);
  const [tiles, corners] = [places.map((place) => openTile(draft, place)), listStatedGoals(draft)];
  return tiles.toSpliced(1, 0, ...(corners.length > 0 ? [openGoals(draft, corners)] : []));
}

/** Whether the open tiles have any colours that `holds` accepts. It must not depend on which tile has which. */
function canFill(request: Request, holds: (state: number) => boolean): boolean {
  const [{ palette }, tiles, open] = [request, [...request.tiles], listOpenPlaces(request)];
  const fill = (k: number, first: number): boolean =>
    k === open.length
      ? holds(pack(tiles))
      : palette.slice(first).some((color, skipped) => {
          tiles[open[k]] = color;
          return fill(k + 1, first + skipped);
        });
  return fill(0, 0);
}

/** The fault of a draft whose tiles can never have the colours of its goals. */
function describeShortage(draft: MoraJaiPuzzle, request: Request, boxes: readonly number[]): Conflict {
  const [stated, open] = [listStatedGoals(draft), listOpenPlaces(request)];
  const demands = listDemands(stated.map((corner) => encodeColor(draft.goals[corner])));
  const obstacle = open.length === 0 ? findObstacle(demands, countColors(request.tiles)) : undefined;
  const blamed = stated.filter((corner) => obstacle?.colors.includes(decodeGoals(boxes[0])[corner]) ?? true);
  const fillings =
    open.length > 0
      ? `, whatever the colour of ${open.length === 1 ? "tile" : "tiles"} ${listed(open.map((place) => `${place + 1}`))}`
      : "";
  const cause = obstacle ? describeObstacle(obstacle) : `too few tiles can ever have the goals' colours${fillings}`;
  const hasOptions = request.palette.length < COLORS.length || request.goals !== undefined;
  return {
    fault: `no completion meets ${blamed.length > 0 ? nameGoals(blamed) : "its goals"}: ${cause}`,
    changes: [
      ...(hasOptions ? [{ colors: undefined }, { goals: undefined }] : []),
      ...blamed.map((corner) => openGoals(draft, [corner])),
      ...listWiderDrafts(draft),
    ],
  };
}

/** What can be seen, without a search, to leave a draft with no completion. */
export function findDraftClash(draft: MoraJaiPuzzle, request: Request): Conflict | undefined {
  const [{ tiles, colorCount }, boxes] = [request, listBoxes(request)];
  if (boxes.length === 0)
    return { fault: "the draft's goals and ‹goals› disagree", changes: [{ goals: undefined }, { colors: undefined }] };
  if (boxes.every((box) => decodeGoals(box).every((goal, corner) => tiles[CORNERS[corner]] === goal)))
    return {
      fault: "tiles 1, 3, 7 and 9 already have the colours of their goals, so there is nothing to solve",
      changes: [...CORNERS.map((place) => openTile(draft, place)), ...listWiderDrafts(draft)],
    };
  const least = new Set(tiles.filter((color) => color >= 0)).size;
  const most = least + listOpenPlaces(request).length;
  if (colorCount && (colorCount < least || colorCount > most)) {
    const bound =
      colorCount < least ? `already have ${counted(least, "colour")}` : `have room for only ${counted(most, "colour")}`;
    return { fault: `the draft's tiles ${bound}`, changes: [{ colors: undefined }] };
  }
  return canFill(request, makeHopeTest(...boxes)) ? undefined : describeShortage(draft, request, boxes);
}
