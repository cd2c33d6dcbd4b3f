import { holdsAny } from "../../../catalog/calendar/published.ts";
import type { Catalog } from "../../../catalog/catalog.ts";
import { findFirstId } from "../../../catalog/transfer/formats.ts";
import { InputError } from "../../../core/errors.ts";
import { readHeader } from "../../targets.ts";
import { WholeFile } from "../../whole-file.ts";

/** The file for an export. It does not replace another catalog's, as it would when `--db` is forgotten. */
export async function openBackup(catalog: Catalog, name: string): Promise<WholeFile> {
  const header = readHeader(name);
  const firstId = findFirstId(header);
  if (firstId && !header.includes(await catalog.identity()) && !(await holdsAny(catalog.database, [firstId])))
    throw new InputError(`${name} is the export of another catalog. Name that with --db, or name a new file.`);
  return new WholeFile(name, { isPrivate: true });
}
