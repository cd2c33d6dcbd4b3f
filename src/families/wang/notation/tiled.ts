import type { Settings } from "../../../core/contract/options.ts";
import { InputError } from "../../../core/errors.ts";
import { isRecord } from "../../../core/reading/json.ts";
import { listed, quoted } from "../../../core/words.ts";
import { choosePaint } from "../render/tile-picture.ts";
import type { Sides, WangPuzzle } from "../types.ts";
import { collectColors } from "./check.ts";
import { cannotHold, type Form, makeProtosetPuzzle, protosetTiles } from "./form.ts";
import { joinLines } from "./sage.ts";

/** A Wang set of a Tiled tileset, in either of its file formats. */
interface TiledSet {
  readonly name: string;
  readonly ids: readonly unknown[];
}

const MAX_TILED_COLORS = 254;

/** Eight colours clockwise from north, edges and corners in turn. Before Tiled 1.5 they are the digits of a hex number. */
function readWangId(id: unknown): number[] {
  const text = String(id).replace(/\s/g, "");
  if (/^\d{1,9}(,\d{1,9}){7}$/.test(text)) return text.split(",").map(Number);
  if (/^0x[\da-f]{1,8}$/i.test(text))
    return [...text.slice(2).padStart(8, "0")].reverse().map((digit) => Number.parseInt(digit, 16));
  throw new InputError(`the wangid ${quoted(id)} is not eight colours.`);
}

function readEdges({ ids }: TiledSet): Sides[] {
  return ids.map(readWangId).map((slots) => [0, 2, 4, 6].map((slot) => slots[slot]));
}

function chooseSet(sets: readonly TiledSet[], { wangSet }: Settings): WangPuzzle {
  const usable = sets.filter((set) =>
    readEdges(set)
      .flat()
      .some((side) => side !== 0),
  );
  const fitting = usable.filter(({ name }) => wangSet === undefined || name === wangSet);
  if (usable.length === 0)
    throw new InputError(
      "the tileset has no Wang set with edge colours. In Tiled, add a terrain set of the type Edge.",
    );
  if (fitting.length !== 1)
    throw new InputError(
      `the tileset's edge sets are ${listed(usable.map(({ name }) => quoted(name)))}. Name one with --wang-set.`,
    );
  const hasCorners = fitting[0].ids
    .map(readWangId)
    .some((slots) => slots.some((color, slot) => slot % 2 === 1 && color > 0));
  // The old format has no type, and its corners are passed over.
  if (hasCorners && !String(fitting[0].ids[0]).startsWith("0x") && wangSet === undefined) {
    throw new InputError(
      `the set ${quoted(fitting[0].name)} colours corners too, and they would be lost. Name it with --wang-set to read its edges alone.`,
    );
  }
  return makeProtosetPuzzle(readEdges(fitting[0]));
}

/** A .tsj file. */
export function fromTiledJson({ wangsets }: Readonly<Record<string, unknown>>, settings: Settings): WangPuzzle {
  const records = (value: unknown): Readonly<Record<string, unknown>>[] =>
    Array.isArray(value) ? value.filter(isRecord) : [];
  return chooseSet(
    records(wangsets).map(({ name, wangtiles }) => ({
      name: String(name),
      ids: records(wangtiles).map(({ wangid }) => wangid),
    })),
    settings,
  );
}

const ENTITIES: Readonly<Record<string, string>> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };

function attribute(tag: string, name: string): string {
  const [, , value = ""] = new RegExp(`\\s${name}\\s*=\\s*(["'])(.*?)\\1`).exec(tag) ?? [];
  return value.replace(/&(\w+);/g, (entity, word: string) => ENTITIES[word] ?? entity);
}

export const tiled: Form = {
  name: "tiled",
  extensions: ["tsx"],
  holds: [],
  // Two attributes of two flat tags are all that is needed, which does not warrant loading an XML parser at each start.
  read(lines, settings) {
    const text = joinLines(lines).replace(/<!--[\s\S]*?(-->|$)/g, "");
    const sets: { name: string; ids: string[] }[] = [];
    for (const [tag, name] of text.matchAll(/<(wangset|wangtile)\s[^<>]*>/g)) {
      if (name === "wangset") sets.push({ name: attribute(tag, "name"), ids: [] });
      else sets.at(-1)?.ids.push(attribute(tag, "wangid"));
    }
    if (sets.length > 0 && !/<\/(wangsets|tileset)>|<\/wangset>\s*$/.test(text))
      throw new InputError("the tileset breaks off: its tags are never closed.");
    return chooseSet(sets, settings);
  },
  write(puzzle, notes) {
    const colors = collectColors(puzzle);
    const shift = colors.has(0) ? 1 : 0;
    const highest = Math.max(1, ...colors) + shift;
    if (highest > MAX_TILED_COLORS) throw cannotHold("tiled", [`colours above ${MAX_TILED_COLORS}`]);
    if (shift) notes.push("each colour is one higher, since 0 is an unmarked side in Tiled.");
    const ids = protosetTiles(puzzle, notes).map((sides) => sides.map((side) => `${Number(side) + shift},0`));
    return [
      '<?xml version="1.0" encoding="UTF-8"?>',
      `<tileset version="1.10" name="wang" tilewidth="32" tileheight="32" tilecount="${ids.length}" columns="0">`,
      ...ids.map((_, id) => ` <tile id="${id}"/>`),
      " <wangsets>",
      '  <wangset name="wang" type="edge" tile="-1">',
      ...Array.from(
        { length: highest },
        (_, k) => `   <wangcolor name="${k + 1}" color="${choosePaint(k + 1)}" tile="-1" probability="1"/>`,
      ),
      ...ids.map((id, tile) => `   <wangtile tileid="${tile}" wangid="${id}"/>`),
      "  </wangset>",
      " </wangsets>",
      "</tileset>",
    ].join("\n");
  },
};
