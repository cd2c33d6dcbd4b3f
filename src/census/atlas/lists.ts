import { LimitError } from "../../core/errors.ts";
import { counted, grouped } from "../../core/words.ts";
import { type CensusOptions, census } from "../census.ts";
import type { BoxTable } from "../table.ts";
import { storedLists } from "./stored.ts";

// The lists of leaves are too large to ship, so they come from a database, or else from a census of the boxes.

type Search = CensusOptions & { readonly colors: readonly number[] };

/** As many pairs of a box and a state as 100 boxes have. More is a long run, which `census` is made for. */
const MAX_PAIRS = 100e9;
/** All the lists are held in memory at once. */
const MAX_LISTED = 20_000_000;

/** Refuses a search of so many boxes that it was probably not meant. */
export function checkSearchSize(boxes: number, palette: readonly number[]): void {
  const most = Math.floor(MAX_PAIRS / palette.length ** 9);
  if (boxes > most)
    throw new LimitError(
      `that would search ${counted(boxes, "box", "boxes")}, past the limit of ${grouped(most)}. Choose some with ‹boxes› or ‹top›.`,
    );
}

export async function computeTables(search: Search & { readonly boxes: readonly number[] }): Promise<BoxTable[]> {
  checkSearchSize(search.boxes.length, search.colors);
  const tables: BoxTable[] = [];
  for await (const table of census(search)) tables.push(table);
  return tables;
}

/** Gives each table the `listed` that `census` would. */
export async function addLists<Table extends BoxTable>(
  tables: readonly Table[],
  search: Search & { readonly listBelow: number },
): Promise<Table[]> {
  const { db, colors, listBelow } = search;
  const lacking = tables.filter(({ listed }) => !listed);
  const size = lacking.flatMap(({ leaves }) => leaves).reduce((sum, count) => sum + (count < listBelow ? count : 0), 0);
  if (size > MAX_LISTED)
    throw new LimitError(
      `that would list ${grouped(size)} leaves, past the limit of ${grouped(MAX_LISTED)}. Choose fewer with ‹boxes› or ‹top›, or run \`census --list\`.`,
    );
  const wanted = lacking.map(({ box }) => Number(box));
  const lists = await storedLists(db, colors, wanted, listBelow);
  const boxes = wanted.filter((box) => !lists.has(box));
  if (boxes.length > 0)
    for (const { box, listed } of await computeTables({ ...search, boxes })) lists.set(Number(box), listed);
  return tables.map((table) => ({ ...table, listed: table.listed ?? lists.get(Number(table.box)) }));
}
