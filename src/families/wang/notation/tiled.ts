import { attempt, InputError } from "../../../core/errors.ts";
import { type Fields, isRecord } from "../../../core/reading/json.ts";
import { choosePaint } from "../render/tile-picture.ts";
import type { WangPuzzle } from "../types.ts";
import { collectColors } from "./check.ts";
import { cannotHold, type Form, listProtoset } from "./form.ts";
import type { NotationSettings } from "./options.ts";
import { readTileset, type Tileset } from "./tiled-set.ts";

// Tiled's two file formats: .tsj, which is JSON, and .tsx, which is XML.

const MAX_TILED_COLORS = 254;

export function fromTiledJson({ wangsets, transformations }: Fields, settings: NotationSettings): WangPuzzle {
  const records = (value: unknown): Fields[] => (Array.isArray(value) ? value.filter(isRecord) : []);
  const sets = records(wangsets).map(({ name, type, cornercolors, wangtiles }) => ({
    name: String(name),
    type: String(type ?? ""),
    hasCornerColors: records(cornercolors).length > 0,
    ids: records(wangtiles).map(({ wangid }) => wangid),
  }));
  return readTileset({ sets, allows: (flag) => isRecord(transformations) && Boolean(transformations[flag]) }, settings);
}

const ENTITIES: Readonly<Record<string, string>> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };

function readAttribute(tag: string, name: string): string {
  const [, , value = ""] = new RegExp(`\\s${name}\\s*=\\s*(["'])(.*?)\\1`).exec(tag) ?? [];
  return value.replace(/&(amp|lt|gt|quot|apos);/g, (_, word: string) => ENTITIES[word]);
}

/** A few attributes of flat tags are all that is needed, which does not warrant loading an XML parser at each start. */
function scanTileset(xml: string): Tileset {
  const text = xml.replace(/<!--[\s\S]*?(-->|$)/g, "");
  const sets: { name: string; type: string; hasCornerColors: boolean; ids: string[] }[] = [];
  let transformations = "";
  for (const [tag, name] of text.matchAll(/<(wangset|wangtile|wangcornercolor|transformations)\s[^<]*/g)) {
    const set = sets.at(-1);
    if (name === "transformations") transformations = tag;
    else if (name === "wangset")
      sets.push({
        name: readAttribute(tag, "name"),
        type: readAttribute(tag, "type"),
        hasCornerColors: false,
        ids: [],
      });
    else if (name === "wangtile") set?.ids.push(readAttribute(tag, "wangid"));
    else if (set) set.hasCornerColors = true;
  }
  if (sets.length > 0 && !/<\/(wangsets|tileset)>|<\/wangset>\s*$/.test(text))
    throw new InputError("the tileset breaks off: its tags are never closed.");
  return { sets, allows: (flag) => /^(1|true)$/.test(readAttribute(transformations, flag)) };
}

export const tiled: Form = {
  name: "tiled",
  extensions: ["tsx"],
  holds: [],
  read(passage, settings) {
    const line = (passage.find(({ text }) => text.includes("<")) ?? passage[0]).number;
    const files = passage
      .map(({ text }) => text)
      .join("\n")
      .split(/(?<=<\/tileset>)/)
      .filter((xml) => /<(tileset|wangset)\s/.test(xml));
    return files.map((xml) =>
      attempt(() => ({ line, puzzle: readTileset(scanTileset(xml), settings), notes: [] }), line),
    );
  },
  write(puzzle, notes) {
    const colors = collectColors(puzzle);
    const shift = colors.has(0) ? 1 : 0;
    const highest = Math.max(1, ...colors) + shift;
    if (highest > MAX_TILED_COLORS) throw cannotHold("tiled", [`colours above ${MAX_TILED_COLORS}`]);
    if (shift) notes.push("each colour is one higher, since 0 is an unmarked side in Tiled.");
    const ids = listProtoset(puzzle, notes).map((sides) => sides.map((side) => `${Number(side) + shift},0`));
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
