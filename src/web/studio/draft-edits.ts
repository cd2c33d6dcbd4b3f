import { makeFingerprint } from "../../core/contract/grade.ts";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import type { Sheet } from "../families/editor.ts";
import { EDITORS } from "../families/editors.ts";
import { removeSpoilers } from "../state/link.ts";
import { type Draft, editDraft, listDrafts, makeDraftId, readDraft, stepDraft } from "../state/records/drafts.ts";
import { identifyPuzzle } from "../state/records/identity.ts";
import type { Completion, Version } from "../state/records/shapes.ts";
import { addCompletion, listCompletions, stampStrip } from "../state/records/strips.ts";
import type { Store } from "../state/store.ts";
import { readDraftText, removeCredit, writeDraftText } from "./draft-text.ts";

// What each control of the Studio does to the shelf. A change to a puzzle is a new version of its draft, and another
// puzzle is a new draft. A function that may start a draft returns the id of the one to show. `blank` is the puzzle that
// a draft with no version shows.

const KEY_LENGTH = 12;
const looks = new WeakMap<Puzzle, string>();

export function startDraft(store: Store, version: Version): string {
  const id = makeDraftId();
  editDraft(store, id, version);
  return id;
}

function haveSameRules(one: Puzzle, other: Puzzle): boolean {
  return identifyPuzzle(one).id === identifyPuzzle(other).id;
}

function isBlank(puzzle: Puzzle): boolean {
  return EDITORS[puzzle.family].isBlank(puzzle);
}

function keepCredit(puzzle: Puzzle, before: Puzzle | undefined): Puzzle {
  return { ...puzzle, name: puzzle.name ?? before?.name, author: puzzle.author ?? before?.author };
}

/** The text holds no solution. So a Wang puzzle that was painted gets back the layout that the same rules last had. */
function keepLayout(puzzle: Puzzle, draft: Draft | undefined): Puzzle {
  const versions = draft ? [...draft.history, draft] : [];
  const painted = versions.findLast((one) => one.puzzle.solution && haveSameRules(one.puzzle, puzzle));
  return { ...puzzle, solution: painted?.puzzle.solution };
}

/** A puzzle's rules and what its board shows, which for a Wang puzzle includes where its pieces lie. */
function identifyLook(puzzle: Puzzle): string {
  const describe = (): string =>
    JSON.stringify([
      identifyPuzzle(puzzle).id,
      EDITORS[puzzle.family].draw({ puzzle }).cells.map(({ content }) => content),
    ]);
  const look = looks.get(puzzle) ?? makeFingerprint("look", describe()).slice(0, KEY_LENGTH);
  looks.set(puzzle, look);
  return look;
}

/** The same for two sheets that look the same, whatever their titles. */
export function identifySheet({ puzzle, draft }: Sheet): string {
  return identifyLook(puzzle) + (draft ? identifyLook(draft) : "");
}

/** Puts what is on the board into the strip, unless it is blank or is there already. */
function setAside(store: Store, id: string): void {
  const { puzzle, draft } = readDraft(store, id) ?? {};
  if (!puzzle || isBlank(puzzle)) return;
  const key = identifySheet({ puzzle, draft });
  const isThere = (one: Completion): boolean =>
    identifySheet(one) === key || (one.draft !== undefined && identifySheet({ puzzle: one.draft }) === key);
  if (!listCompletions(store, id).some(isThere))
    addCompletion(store, id, key, { search: stampStrip(store, id), puzzle: removeCredit(puzzle), draft });
}

/** A new version, or with `joinsRun` a change to the last one. A completion that gives way to a draft stays in the strip. */
export function paintDraft(store: Store, id: string, { puzzle, draft }: Sheet, joinsRun = false): void {
  const before = readDraft(store, id);
  // The blank board is the first version, so that Undo can lead back to it.
  if (!before && !isBlank(puzzle)) editDraft(store, id, { puzzle: EDITORS[puzzle.family].blank });
  if (before?.draft && !draft) setAside(store, id);
  const { name, author } = before?.puzzle ?? puzzle;
  editDraft(store, id, { puzzle: { ...puzzle, name, author }, draft }, joinsRun);
}

/** Puts something from the strip on the board. What was on the board stays in the strip. */
export function chooseSheet(store: Store, id: string, sheet: Sheet): void {
  setAside(store, id);
  paintDraft(store, id, sheet);
}

export function creditDraft(store: Store, id: string, blank: Puzzle, field: "name" | "author", typed: string): void {
  const { puzzle = blank, draft, text, openRun } = readDraft(store, id) ?? {};
  const credited = { ...puzzle, [field]: typed || undefined };
  editDraft(store, id, { puzzle: credited, draft, text, source: field }, openRun === field);
}

/**
 * Sets a draft's text, in which the edit replaced `selected` characters. Keystrokes in a row make one version, and
 * starting to erase a readable text makes another.
 *
 * A text is another puzzle once it has been emptied, or mostly replaced, or reads as another family. The typing then
 * moves to a new draft, without the title and the author, and the old one goes back to how it was before the keystrokes.
 */
export function typeDraft(store: Store, id: string, blank: Puzzle, text: string, selected = 0): string {
  const [draft, { puzzle }] = [readDraft(store, id), readDraftText(text)];
  const [old, run] = [draft?.text ?? writeDraftText(draft?.puzzle ?? blank), draft?.openRun];
  // Chromium reports a text of several lines once for each line.
  if (text === old) return id;
  const source = text.length === old.length - 1 ? "erasing" : "typing";
  const isKeystroke = selected === 0 && Math.abs(text.length - old.length) === 1;
  const joinsRun =
    isKeystroke && (run === "erasing" || (run === "typing" && (source === run || !readDraftText(old).puzzle)));
  const before = draft?.history[draft.at - (joinsRun ? 1 : 0)];
  const isAnother = !text.trim() || selected > old.length / 2 || (puzzle && puzzle.family !== before?.puzzle.family);
  // A blank board is no work to keep, unless it stands in for a text that cannot be read.
  if (isAnother && before && (before.text?.trim() || !isBlank(before.puzzle))) {
    if (joinsRun) stepDraft(store, id, -1);
    return startDraft(store, { puzzle: puzzle ?? blank, text, source });
  }
  const read = puzzle ? keepCredit(keepLayout(puzzle, draft), before?.puzzle) : (draft?.puzzle ?? blank);
  // A completion that is typed over becomes the setter's own, and the draft that it finished stays in the strip.
  if (draft?.draft) setAside(store, id);
  editDraft(store, id, { puzzle: read, text, source }, joinsRun);
  return id;
}

/** The draft's text has been read with options. The text is then written anew, in a form that needs none. */
export function rereadDraft(store: Store, id: string, puzzle: Puzzle): string {
  const draft = readDraft(store, id);
  if (draft && draft.puzzle.family !== puzzle.family && !isBlank(draft.puzzle)) return startDraft(store, { puzzle });
  if (draft?.draft) setAside(store, id);
  editDraft(store, id, { puzzle: keepCredit(keepLayout(puzzle, draft), draft?.puzzle) });
  return id;
}

/** The draft that holds just this puzzle, which is started if there is none. */
export function openAsDraft(store: Store, puzzle: Puzzle): string {
  const isSame = ({ puzzle: own }: Draft): boolean =>
    own.name === puzzle.name && own.author === puzzle.author && haveSameRules(own, puzzle);
  return listDrafts(store).find(isSame)?.id ?? startDraft(store, { puzzle: removeSpoilers(puzzle) });
}
