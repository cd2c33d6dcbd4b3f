import { InputError } from "../../../core/errors.ts";
import { listed, quoted } from "../../../core/words.ts";
import { MAX_PIECES } from "../rules.ts";
import type { Sides, WangPuzzle } from "../types.ts";
import { makeProtosetPuzzle } from "./form.ts";
import type { NotationSettings } from "./options.ts";

// Turns a Wang set of the Tiled map editor into a protoset.

export interface TiledSet {
  readonly name: string;
  /** `edge`, `corner` or `mixed`. Before Tiled 1.5 a set has no type, and lists its corner colours apart. */
  readonly type: string;
  hasCornerColors: boolean;
  /** Each tile's `wangid` as typed, with its line if that is known. */
  readonly ids: { readonly text: string; readonly number?: number }[];
}

export interface Tileset {
  readonly sets: readonly TiledSet[];
  /** What its `transformations` let Tiled do to a tile. */
  allows(flag: "hflip" | "vflip" | "rotate"): boolean;
}

/** Eight colours clockwise from north, edges and corners in turn. 0 is unmarked. */
type Slots = readonly number[];

/** The corner, edge and corner of north, east, south and west. Opposite sides are read in the same direction. */
const SIDE_SLOTS = [
  [7, 0, 1],
  [1, 2, 3],
  [5, 4, 3],
  [7, 6, 5],
];
const MAX_LISTED_SETS = 12;

const hasEdges = (slots: Slots): boolean => slots.some((color, slot) => slot % 2 === 0 && color > 0);
const hasCorners = (slots: Slots): boolean => slots.some((color, slot) => slot % 2 === 1 && color > 0);

/** Before Tiled 1.5 the slots are the digits of a hex number, lowest first. */
function readWangId({ text: id, number }: TiledSet["ids"][number]): Slots {
  const text = id.replace(/\s/g, "");
  if (/^\d{1,9}(,\d{1,9}){7}$/.test(text)) return text.split(",").map(Number);
  if (/^0x[\da-f]{1,8}$/i.test(text))
    return [...text.slice(2).padStart(8, "0")].reverse().map((digit) => Number.parseInt(digit, 16));
  throw new InputError(`the wangid ${quoted(id)} is not eight colours.`, number);
}

/** The set's tiles, with the slots that its type does not use cleared. */
function readSlots({ type, hasCornerColors, ids }: TiledSet): Slots[] {
  const tiles = ids.map(readWangId);
  const edgesOnly =
    type === "edge" || (!type && /^\s*0x/i.test(ids[0]?.text) && !hasCornerColors && tiles.some(hasEdges));
  const unused = edgesOnly ? 1 : type === "corner" ? 0 : undefined;
  return tiles.map((slots) => slots.map((color, slot) => (slot % 2 === unused ? 0 : color)));
}

function chooseSet(sets: readonly TiledSet[], { wangSet }: NotationSettings): Slots[] {
  const usable = sets
    .map((set) => ({ name: set.name, tiles: readSlots(set) }))
    .filter(({ tiles }) => tiles.some((slots) => hasEdges(slots) || hasCorners(slots)));
  if (usable.length === 0)
    throw new InputError(
      "the tileset has no Wang set with a marked tile. In Tiled, add a terrain set and mark its tiles.",
    );
  const fitting = usable.filter(({ name }) => wangSet === undefined || name === wangSet);
  if (fitting.length === 1) return fitting[0].tiles;
  const names = usable.slice(0, MAX_LISTED_SETS).map(({ name }) => quoted(name));
  throw new InputError(`the tileset's Wang sets are ${listed(names)}. Name one with ‹wangSet›.`);
}

/** The tiles, and after them each new one that some sequence of the moves gives. A move tells where a slot comes from. */
function addImages(tiles: readonly Slots[], moves: readonly ((slot: number) => number)[]): Slots[] {
  const all = [...tiles];
  const seen = new Set(tiles.map(String));
  for (const slots of all) {
    for (const move of moves) {
      const image = slots.map((_, slot) => slots[move(slot) & 7]);
      if (seen.size < seen.add(String(image)).size && all.length <= MAX_PIECES) all.push(image);
    }
  }
  return all;
}

/**
 * A side's colour stands for its two corners and its edge together. A side that is all of one of Tiled's colours keeps
 * that colour's number, and the others are numbered after them.
 */
function mergeSlots(tiles: readonly Slots[]): Sides[] {
  const [edges, corners] = [tiles.some(hasEdges), tiles.some(hasCorners)];
  const used = SIDE_SLOTS.map((side) => side.filter((slot) => (slot % 2 === 0 ? edges : corners)));
  const firstFree = tiles.reduce((most, slots) => Math.max(most, ...slots), 0) + 1;
  const mixed = new Map<string, number>();
  return tiles.map((slots) =>
    used.map((side) => {
      const colors = side.map((slot) => slots[slot]);
      if (colors.every((color) => color === colors[0])) return colors[0];
      const number = mixed.get(String(colors)) ?? firstFree + mixed.size;
      mixed.set(String(colors), number);
      return number;
    }),
  );
}

export function readTileset({ sets, allows }: Tileset, settings: NotationSettings): WangPuzzle {
  const tiles = chooseSet(sets, settings);
  // Turning a side swaps its corners, which the rule `rotations` cannot know.
  if (settings.rotations && tiles.some(hasCorners))
    throw new InputError(
      "‹rotations› cannot turn corner colours. In Tiled, allow rotation in the tileset's properties.",
    );
  const moves = [
    allows("rotate") && settings.rotations !== false && ((slot: number) => slot - 2),
    allows("hflip") && ((slot: number) => 8 - slot),
    allows("vflip") && ((slot: number) => 4 - slot),
  ].filter((move) => move !== false);
  return makeProtosetPuzzle(mergeSlots(addImages(tiles, moves)));
}
