import type { Puzzle } from "../../core/contract/puzzle.ts";
import { removeSpoilers } from "../state/link.ts";
import {
  continuesRun,
  editDraft,
  listDrafts,
  makeDraftId,
  readDraft,
  stepDraft,
  type Version,
} from "../state/records/drafts.ts";
import { identifyPuzzle } from "../state/records/identity.ts";
import type { Store } from "../state/store.ts";
import { readDraftText } from "./draft-text.ts";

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
  editDraft(store, id, { puzzle: { ...puzzle, [field]: typed || undefined }, text, source: field });
}

/**
 * Half-typed text may read as any family. Once it reads as another than the draft had, the typing moves to a new draft,
 * and the old one goes back to how it was before the first keystroke.
 */
export function typeDraft(store: Store, id: string, blank: Puzzle, text: string): string {
  const [draft, isRun, { puzzle }] = [readDraft(store, id), continuesRun(store, id, "text"), readDraftText(text)];
  const before = (isRun ? draft?.previous : draft)?.puzzle;
  if (puzzle && before && puzzle.family !== before.family) {
    if (isRun) stepDraft(store, id, -1);
    return startDraft(store, { puzzle, text, source: "text" });
  }
  editDraft(store, id, {
    puzzle: puzzle ? keepCredit(puzzle, before) : (draft?.puzzle ?? blank),
    text,
    source: "text",
  });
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
