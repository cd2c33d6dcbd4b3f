import type { Reading } from "../../../core/contract/family.ts";
import { attempt, InputError } from "../../../core/errors.ts";
import { type Fields, isRecord } from "../../../core/reading/json.ts";
import { isRemark, refuseLine } from "../../../core/reading/remarks.ts";
import type { Line } from "../../../core/reading/text.ts";
import { quoted } from "../../../core/words.ts";
import { choosePaint } from "../render/tile-picture.ts";
import type { WangPuzzle } from "../types.ts";
import { collectColors } from "./check.ts";
import { cannotHold, type Form, listProtoset } from "./form.ts";
import type { NotationSettings } from "./options.ts";
import { readTileset, type TiledSet, type Tileset } from "./tiled-set.ts";

// Tiled's two file formats: .tsj, which is JSON, and .tsx, which is XML.

const MAX_TILED_COLORS = 254;

export function fromTiledJson({ wangsets, transformations }: Fields, settings: NotationSettings): WangPuzzle {
  const records = (value: unknown): Fields[] => (Array.isArray(value) ? value.filter(isRecord) : []);
  const sets = records(wangsets).map(({ name, type, cornercolors, wangtiles }) => ({
    name: String(name),
    type: String(type ?? ""),
    hasCornerColors: records(cornercolors).length > 0,
    ids: records(wangtiles).map(({ wangid }) => ({ text: String(wangid) })),
  }));
  return readTileset({ sets, allows: (flag) => isRecord(transformations) && Boolean(transformations[flag]) }, settings);
}

const ENTITIES: Readonly<Record<string, string>> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };

function readAttribute(tag: string, name: string): string {
  const [, , value = ""] = new RegExp(`\\s${name}\\s*=\\s*(["'])(.*?)\\1`).exec(tag) ?? [];
  return value.replace(/&(amp|lt|gt|quot|apos);/g, (_, word: string) => ENTITIES[word]);
}

/** A comment, a tag with its name, or else some text. */
const XML_TOKENS =
  /<!--[\s\S]*?(?:-->|$)|<([/?!]?\w+)(?:\s+[\w:-]+\s*=\s*(?:"[^"<]*"|'[^'<]*'))*\s*[/?]?>|<?[^<\n]+|[<\n]/g;
const SET_TAGS = /^\/?(wang(tile|(edge|corner)?color)|propert(y|ies))$/;

/**
 * The strict parser. A few attributes of flat tags are all that is needed, which does not warrant loading an XML parser
 * at each start. Whatever is in a Wang set must be well formed, since a tile that is passed over changes the puzzle.
 */
function parseTileset(lines: readonly Line[]): Tileset {
  const sets: TiledSet[] = [];
  let [transformations, previous, isInSet, k] = ["", "", false, 0];
  for (const [tag, name] of lines
    .map(({ text }) => text)
    .join("\n")
    .matchAll(XML_TOKENS)) {
    const [line, set] = [{ number: lines[k].number, text: tag.trim() }, sets[sets.length - 1]];
    k += tag.split("\n").length - 1;
    if (tag.startsWith("<!") || !line.text || (!name && previous === "property")) continue;
    previous = tag.endsWith("/>") ? "" : name;
    if (name === "wangset" && !isInSet) {
      const type = readAttribute(tag, "type");
      if (!/^(edge|corner|mixed|)$/.test(type))
        throw new InputError(`a Wang set is edge, corner or mixed, not ${quoted(type)}.`, line.number);
      sets.push({ name: readAttribute(tag, "name"), type, hasCornerColors: false, ids: [] });
      isInSet = !tag.endsWith("/>");
    } else if (name === "/wangset") isInSet = false;
    else if (name === "transformations") transformations = tag;
    else if (
      isInSet
        ? !SET_TAGS.test(name)
        : (/wangid=|rotate=/.test(tag) && name !== "property") || (!name && !isRemark(line.text))
    )
      throw refuseLine(line);
    else if (name === "wangtile") set?.ids.push({ ...line, text: readAttribute(tag, "wangid") });
    else if (name === "wangcornercolor" && set) set.hasCornerColors = true;
  }
  if (isInSet) throw new InputError("the tileset breaks off: its tags are never closed.", lines[k].number);
  return { sets, allows: (flag) => /^(1|true)$/.test(readAttribute(transformations, flag)) };
}

/** Each file in a passage is a set. */
function read(passage: readonly Line[], settings: NotationSettings): Reading<WangPuzzle>[] {
  const ends = passage.flatMap(({ text }, k) => (text.includes("</tileset>") ? k + 1 : []));
  const files = [0, ...ends].map((start, k) => passage.slice(start, ends[k]));
  return files
    .filter((lines) => lines.some(({ text }) => /<(tileset|wang)/.test(text) || !isRemark(text)))
    .map((lines) => {
      const line = (lines.find(({ text }) => text.includes("<")) ?? lines[0]).number;
      return attempt(() => ({ line, puzzle: readTileset(parseTileset(lines), settings), notes: [] }), line);
    });
}

export const tiled: Form = {
  name: "tiled",
  extensions: ["tsx"],
  holds: [],
  read,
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
