import { makeFingerprint } from "../../../core/contract/grade.ts";
import type { Puzzle } from "../../../core/contract/puzzle.ts";
import { CORNERS, replay } from "../../../families/morajai/rules.ts";
import type { MoraJaiPuzzle } from "../../../families/morajai/types.ts";
import type { Kind, Store } from "../store.ts";
import { BOX_ENTRY, EMPTY_BOX } from "./box-entry.ts";
import { DRAFT, makeDraftRecord } from "./drafts.ts";
import { RECEIPT, type Receipt } from "./receipts.ts";
import type { BoxEntry } from "./shapes.ts";
import { formatStamp } from "./stamps.ts";

const LEGACY_DRAFT: Kind<Puzzle> = { name: "draft" };
const LEGACY_FAMILY: Kind<string> = { name: "studio" };
const LEGACY_RECEIPTS: Kind<readonly Receipt[]> = { name: "receipts" };
const LEGACY_BOX: Kind<MoraJaiPuzzle> = { name: "my box" };
const LEGACY_GUIDE: Kind<BoxEntry["guide"] | null> = { name: "my place" };

/** Version 0.2 stored gray for goals that were never entered, and could store the presses of another box. */
function upgradeBox({ name, tiles, goals }: MoraJaiPuzzle, guide: BoxEntry["guide"]): BoxEntry {
  if (!name && goals.every((goal) => goal === "gray")) return { ...EMPTY_BOX, tiles };
  const end = guide && replay(tiles, guide.solution).at(-1);
  return { name, tiles, goals, guide: CORNERS.every((place, k) => end?.[place] === goals[k]) ? guide : undefined };
}

/**
 * Copies the drafts, receipts and box that version 0.2 saved into today's records, and leaves the originals. Its games,
 * results and settings are read where they are. The copies get the earliest stamps, so every later change outranks them.
 */
export function adoptLegacyRecords(store: Store): void {
  for (const family of store.listIds(LEGACY_DRAFT)) {
    const puzzle = store.read(LEGACY_DRAFT, family);
    if (!puzzle) continue;
    // The id holds the puzzle's hash, so that the drafts of two browsers stay apart after an import.
    const id = makeFingerprint("draft", JSON.stringify(puzzle)).slice(0, 10);
    const stamp = formatStamp(family === store.read(LEGACY_FAMILY) ? 2 : 1, "0000");
    if (!store.read(DRAFT, id)) store.write(DRAFT, id, makeDraftRecord({ puzzle }, stamp));
  }
  for (const [k, { receipt, title }] of (store.read(LEGACY_RECEIPTS) ?? []).toReversed().entries())
    store.write(RECEIPT, receipt, { stamp: formatStamp(k, "0000"), title });
  const box = store.read(LEGACY_BOX);
  if (box && !store.read(BOX_ENTRY))
    store.write(BOX_ENTRY, undefined, upgradeBox(box, store.read(LEGACY_GUIDE) ?? undefined));
}
