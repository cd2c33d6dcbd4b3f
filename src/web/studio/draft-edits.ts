import type { Puzzle } from "../../core/contract/puzzle.ts";
import { removeSpoilers } from "../state/link.ts";
import {
  editDraft,
  findOpenRun,
  listDrafts,
  makeDraftId,
  readDraft,
  stepDraft,
  type Version,
} from "../state/records/drafts.ts";
import { identifyPuzzle } from "../state/records/identity.ts";
import type { Store } from "../state/store.ts";
import { readDraftText, writeDraftText } from "./draft-text.ts";

// What each control of the Studio does to the shelf. A change to a puzzle is a new version of its draft, and another
// puzzle is a new draft. A function that may start a draft returns the id of the one to show.

function startDraft(store: Store, version: Version): string {
  const id = makeDraftId();
  editDraft(store, id, version);
  return id;
}

function keepCredit(puzzle: Puzzle, before: Puzzle | undefined): Puzzle {
  return { ...puzzle, name: puzzle.name ?? before?.name, author: puzzle.author ?? before?.author };
}

export function paintDraft(store: Store, id: string, puzzle: Puzzle): void {
  editDraft(store, id, { puzzle: keepCredit(puzzle, readDraft(store, id)?.puzzle) });
}

/** `blank` is the puzzle that a draft with no version shows. */
export function creditDraft(store: Store, id: string, blank: Puzzle, field: "name" | "author", typed: string): void {
  const { puzzle = blank, text } = readDraft(store, id) ?? {};
  editDraft(
    store,
    id,
    { puzzle: { ...puzzle, [field]: typed || undefined }, text, source: field },
    findOpenRun(store, id) === field,
  );
}

/** Whether one text is the other with one character more. */
function isKeystroke(one: string, other: string): boolean {
  const [short, long] = one.length < other.length ? [one, other] : [other, one];
  const at = long.split("").findIndex((character, k) => character !== short[k]);
  return long.length === short.length + 1 && long.slice(at + 1) === short.slice(at);
}

/**
 * Keystrokes in a row make one version. A paste, typing over a selection, or starting to erase a readable text makes
 * another. Half-typed text may read as any family: once it reads as another than the draft had before this version, the
 * typing moves to a new draft, and the old one goes back to how it was.
 */
export function typeDraft(store: Store, id: string, blank: Puzzle, text: string): string {
  const [draft, run, { puzzle }] = [readDraft(store, id), findOpenRun(store, id), readDraftText(text)];
  const old = draft?.text ?? writeDraftText(draft?.puzzle ?? blank);
  const source = text.length === old.length - 1 ? "erasing" : "typing";
  const joinsRun =
    isKeystroke(old, text) &&
    (run === "erasing" || (run === "typing" && (source === run || !readDraftText(old).puzzle)));
  const before = (joinsRun ? draft?.previous : draft)?.puzzle;
  if (puzzle && before && puzzle.family !== before.family) {
    if (joinsRun) stepDraft(store, id, -1);
    return startDraft(store, { puzzle, text, source });
  }
  editDraft(
    store,
    id,
    { puzzle: puzzle ? keepCredit(puzzle, before) : (draft?.puzzle ?? blank), text, source },
    joinsRun,
  );
  return id;
}

/** The draft's text has been read with options. The text is then written anew, in a form that needs none. */
export function rereadDraft(store: Store, id: string, puzzle: Puzzle): string {
  const before = readDraft(store, id)?.puzzle;
  if (before && before.family !== puzzle.family) return startDraft(store, { puzzle });
  paintDraft(store, id, puzzle);
  return id;
}

/** A generated puzzle that nobody has touched makes way for the next, and Undo brings it back. */
export function addGenerated(store: Store, id: string, puzzle: Puzzle): string {
  const [draft, version] = [readDraft(store, id), { puzzle, source: "generator" } as const];
  if (draft && (draft.source !== "generator" || draft.next)) return startDraft(store, version);
  editDraft(store, id, version);
  return id;
}

/** The draft that holds just this puzzle, which is started if there is none. */
export function openAsDraft(store: Store, puzzle: Puzzle): string {
  const describe = (one: Puzzle): string => JSON.stringify([identifyPuzzle(one).id, one.name, one.author]);
  const same = listDrafts(store).find((draft) => describe(draft.puzzle) === describe(puzzle));
  return same?.id ?? startDraft(store, { puzzle: removeSpoilers(puzzle) });
}
