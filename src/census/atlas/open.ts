import { readFile } from "node:fs/promises";
import { InputError } from "../../core/errors.ts";
import { suggestion } from "../../core/spelling.ts";
import { listed, quoted } from "../../core/words.ts";
import { COLORS } from "../../families/morajai/colors.ts";
import { boxId } from "../../families/morajai/rules.ts";
import { dataFile } from "../../jobs/built-file.ts";
import type { CensusOptions } from "../census.ts";
import { type CensusRequest, readListBelow, readScope } from "../request.ts";
import type { BoxTable } from "../table.ts";
import { unpackAtlas } from "./file.ts";
import { readSelection, SELECTION_OPTIONS, type Selected, type SelectionOptions, selectBoxes } from "./ranking.ts";

/** How to run a search, where one is needed. */
export type SearchOptions = Pick<CensusOptions, "threads" | "signal" | "onProgress" | "onNote">;

export interface AtlasOptions
  extends Pick<CensusRequest, "boxes" | "colors" | "list" | "listBelow">,
    SelectionOptions,
    SearchOptions {
  /** A database that `census` has filled. Default: the whole census that ships with the package. */
  readonly db?: string;
  /** The database in which lists are looked for, and kept once computed. Default: `db`, or none. */
  readonly cache?: string;
}

export interface Atlas extends Selected {
  /** The colours' digits. */
  readonly palette: readonly number[];
}

const OPTION_NAMES = [
  ...["boxes", "colors", "db", "list", "listBelow", "cache", "threads", "signal", "onProgress", "onNote"],
  ...SELECTION_OPTIONS.map(({ name }) => name),
];

/** The palette, and its tables in id order. With `compute`, those that are neither stored nor shipped come from it. */
async function loadTables(
  { db, boxes = "all", colors }: AtlasOptions,
  compute?: (palette: readonly number[], boxes: readonly number[]) => Promise<BoxTable[]>,
): Promise<Atlas> {
  const stored = db === undefined ? undefined : await (await import("./stored.ts")).storedAtlas(db, colors, !compute);
  if (stored && boxes === "all") return stored;
  const { palette, boxes: asked } = readScope({ boxes, colors: stored?.palette ?? colors });
  const held = new Map(stored?.tables.map((table) => [Number(table.box), table]));
  const tables = asked.flatMap((box) => held.get(box) ?? []);
  const missing = asked.filter((box) => !held.has(box));
  if (missing.length === 0) return { palette, tables };
  if (stored && !compute) {
    const ids = listed(missing.slice(0, 8).map(boxId));
    throw new InputError(`${db} has no finished census of ${ids}. Run \`census --boxes\` first.`);
  }
  const isShipped = palette.length === COLORS.length;
  const others = isShipped
    ? unpackAtlas(await readFile(dataFile("atlas.msgpack")), missing)
    : await compute?.(palette, missing);
  if (!others)
    throw new InputError(
      "the shipped atlas is of all ten colours. Run `census --colors … --db FILE`, and give that ‹db›.",
    );
  return { palette, tables: [...tables, ...others].sort((a, b) => Number(a.box) - Number(b.box)) };
}

/** As `atlas`. With `mayCompute`, a table that is not stored is computed rather than refused. */
export async function openAtlas(options: AtlasOptions, mayCompute: boolean): Promise<Atlas> {
  const { db, cache = db, boxes, colors, list, listBelow, threads, signal, onProgress, onNote, ...settings } = options;
  const stray = Object.keys(options).find((name) => !OPTION_NAMES.includes(name));
  if (stray) throw new InputError(`there is no option ${quoted(stray)}. ${suggestion(stray, OPTION_NAMES)}`);
  const selection = readSelection(settings);
  const below = readListBelow({ list, listBelow });
  const lists = mayCompute || below > 0 ? await import("./lists.ts") : undefined;
  const search = { db: cache, listBelow: below || undefined, threads, signal, onProgress, onNote };
  const { palette, tables } = await loadTables(
    options,
    lists && ((colors, boxes) => lists.computeTables({ ...search, colors, boxes })),
  );
  const selected = { palette, ...selectBoxes(tables, selection) };
  return lists && below > 0
    ? { ...selected, tables: await lists.addLists(selected.tables, { ...search, colors: palette, listBelow: below }) }
    : selected;
}

/**
 * Reads a finished census, and filters or ranks its boxes. It computes nothing, but for lists that are asked for and
 * not stored. Throws `InputError`.
 */
export function atlas(options: AtlasOptions = {}): Promise<Atlas> {
  return openAtlas(options, false);
}
