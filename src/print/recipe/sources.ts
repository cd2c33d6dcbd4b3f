import { statSync } from "node:fs";
import { relative, resolve } from "node:path";
import { Fields } from "../../batch/fields.ts";
import { ID_PATTERN } from "../../catalog/entry.ts";
import { InputError } from "../../core/errors.ts";

/** Where some of the author's own puzzles are. */
export interface Source {
  readonly kind: "file" | "id" | "reserved";
  /** The file's path, the id in the catalog, or the name under which the catalog has reserved them. */
  readonly place: string;
  /** These are printed in place of the puzzles' own. */
  readonly credit?: { readonly name?: string; readonly author?: string };
}

/** An item is a file or an id, alone or as the `from` of a mapping. */
function readItem(item: unknown, folder: string): Source {
  const fields = new Fields(typeof item === "string" ? { from: item } : item);
  fields.allowOnly(["from", "name", "author"]);
  const [from, credit] = [fields.text("from"), fields.pick(["name", "author"])];
  if (from === undefined) throw new InputError("each of its puzzles needs a file or an id, as in `from: mine.txt`.");
  if (ID_PATTERN.test(from)) return { kind: "id", place: from, credit };
  const path = resolve(folder, from);
  if (!statSync(path, { throwIfNoEntry: false })?.isFile())
    throw new InputError(`there is no file ${path}. Each of a chapter's puzzles is a file or a catalog id.`);
  return { kind: "file", place: relative(".", path), credit };
}

/** The sources that a chapter names with `puzzles` and `reserved`. Files are found from `folder`. */
export function readSources(chapter: Fields, folder: string): Source[] {
  const items = [chapter.value("puzzles") ?? []].flat();
  return [
    ...items.map((item) => readItem(item, folder)),
    ...chapter.texts("reserved").map((place) => ({ kind: "reserved" as const, place })),
  ];
}
