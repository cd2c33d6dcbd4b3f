import { readFile } from "node:fs/promises";
import { InputError } from "../../core/errors.ts";
import { listed, quoted } from "../../core/words.ts";
import { COLORS } from "../../families/morajai/colors.ts";
import { boxId } from "../../families/morajai/rules.ts";
import { dataFile } from "../../jobs/built-file.ts";
import { type CensusRequest, readScope } from "../request.ts";
import type { BoxTable } from "../table.ts";
import { unpackAtlas } from "./file.ts";

export interface AtlasOptions extends Pick<CensusRequest, "boxes" | "colors"> {
  /** A database that `census` has filled. Default: the whole census that ships with the package. */
  readonly db?: string;
}

export interface Atlas {
  /** The colours' digits. */
  readonly palette: readonly number[];
  /** In id order. */
  readonly tables: readonly BoxTable[];
}

async function loadShippedAtlas(colors: AtlasOptions["colors"]): Promise<Atlas> {
  const { palette } = readScope({ colors });
  if (palette.length < COLORS.length)
    throw new InputError(
      "the shipped atlas is of all ten colours. Run `census --colors … --db FILE`, and give that ‹db›.",
    );
  return { palette, tables: unpackAtlas(await readFile(dataFile("atlas.msgpack"))) };
}

/** Reads a finished census, and computes nothing. Throws `InputError`. */
export async function atlas({ db, boxes = "all", colors, ...others }: AtlasOptions = {}): Promise<Atlas> {
  const [stray] = Object.keys(others);
  if (stray) throw new InputError(`there is no option ${quoted(stray)}. Use boxes, colors or db.`);
  const { palette, tables } = await (db === undefined
    ? loadShippedAtlas(colors)
    : (await import("./stored.ts")).storedAtlas(db, colors));
  if (boxes === "all") return { palette, tables };
  const asked = readScope({ boxes, colors: palette }).boxes.map(boxId);
  const found = tables.filter(({ box }) => asked.includes(box));
  const missing = asked.filter((id) => !found.some(({ box }) => box === id));
  if (missing.length > 0)
    throw new InputError(
      `${db} has no finished census of ${listed(missing.slice(0, 8))}. Run \`census --boxes\` first.`,
    );
  return { palette, tables: found };
}
