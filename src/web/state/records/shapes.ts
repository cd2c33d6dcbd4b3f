import { z } from "zod/mini";
import type { Puzzle } from "../../../core/contract/puzzle.ts";
import { attempt, InputError } from "../../../core/errors.ts";
import { isRecord } from "../../../core/reading/json.ts";
import { puzzleFromJson } from "../../../core/reading/puzzle-json.ts";
import { COLORS } from "../../../families/morajai/colors.ts";
import { families } from "../../../registry.ts";

// The shape of each record that the browser keeps. Only the import of a backup loads the schemas; the rest take the types.

// Zod would otherwise try `new Function`, which the site's content policy reports as a violation.
z.config({ jitless: true });

const [text, count, day] = [z.string(), z.int().check(z.gte(0)), z.iso.date()];
const stamp = text.check(z.regex(/^[0-9a-z]{9}-[0-9a-z]{4}$/));
const family = text.check(z.refine((name) => families.some((one) => one.name === name)));
const readDraft = (value: unknown): Puzzle => puzzleFromJson(value, families, [], { asDraft: true });
/** It may have the marks of a draft. */
const puzzle = z.pipe(
  z.unknown().check(z.refine((value) => !(attempt(() => readDraft(value)) instanceof InputError))),
  z.transform(readDraft),
);

/** The seconds played and the hints taken, over all attempts at a puzzle. */
const totals = z.object({ seconds: count, hints: count });
/** The trial in which a turn was made, by the stamp of the turn that began it. */
const trial = z.optional(stamp);
/** An action that can be undone. */
const turn = z.union([
  // The winning move has the totals.
  z.object({ move: z.custom<unknown>(isRecord), totals: z.optional(totals), trial }),
  // The pencil marks that change. An empty one is rubbed out.
  z.object({ pencil: z.record(text, text), trial }),
  // All the pencil marks, as version 0.2 saved them.
  z.object({ notes: z.record(text, text) }),
  z.object({ restart: totals }),
  z.object({ begin: z.literal("trial") }),
  // These name their trial, so that two tabs that end the same one do not end two.
  z.object({ keep: stamp }),
  z.object({ drop: stamp }),
]);
const action = z.union([
  turn,
  z.object({ undo: text }),
  z.object({ redo: text }),
  // A hint for the position after this turn.
  z.object({ hint: text }),
  // Two games that were played apart, the earlier first. They are laid end to end, with a restart between them.
  z.object({ join: z.tuple([z.array(stamp), z.array(stamp)]) }),
]);
export const gameLog = z.object({
  actions: z.record(stamp, action),
  seconds: count,
  /** When the last second was counted, so that two windows in view do not each count it. */
  tickedAt: count,
  /** The day on which the board was first played. */
  begunOn: z.optional(day),
});
/** A game as version 0.2 saved it. The turns from `done` on have been undone. A log continues from it. */
export const legacyGame = z.object({ turns: z.array(turn), done: count, ...totals.shape });

const result = z.extend(totals, { score: z.optional(text) });
/** It was won on `day`. `eve` is the day before, if it was begun then, so that a daily can be played across midnight. */
export const win = z.extend(result, { stamp, day, eve: z.optional(day) });
/** The best result on a Mora Jai box. */
export const best = z.object({ presses: count, hints: count });
/** A day's puzzles, as they were when the day was last loaded. */
export const lineup = z.object({
  stamp,
  byFamily: z.record(
    family,
    z.object({ id: text, legacyId: text, stars: z.nullish(z.int()), minutes: z.optional(z.number()) }),
  ),
  /** Every puzzle that the day has had. Solving one that is later replaced still counts towards a streak. */
  everOffered: z.array(text),
});
/** A day's results by family, as version 0.2 saved them. */
export const legacyResults = z.record(family, z.extend(result, { onTheDay: z.boolean() }));

/** One state of a draft. */
const version = z.object({
  /** The last puzzle that could be read. */
  puzzle,
  /** What the setter stated, if the puzzle is a completion of it. */
  draft: z.optional(puzzle),
  /** The text as it was typed, which may have an error. */
  text: z.optional(text),
  /** What made it last: typing or erasing in the text, or the name of a field. A run of keystrokes is one version. */
  source: z.optional(text),
});
/** A draft is its undo history. Two copies merge as the union of their versions, in the order in which they began. */
export const draft = z.object({
  /** Version 0.4 of the app left a slot empty when an edit followed Undo. */
  slots: z.record(stamp, z.object({ stamp, version: z.optional(version) })),
  /** The version that is shown. Its stamp is that of the latest change. */
  head: z.object({ stamp, slot: stamp }),
  /** The versions up to this stamp were deleted from the shelf. */
  deletedAt: z.union([stamp, z.literal("")]),
});

const completion = z.object({
  stamp,
  /** When the search that found it began. */
  search: stamp,
  puzzle,
  /** What it finishes. Without that, the puzzle is itself a draft that was set aside for a completion. */
  draft: z.optional(puzzle),
  techniques: z.optional(z.readonly(z.array(text))),
});
/** The completions of the draft that has the same id, each under a hash of its puzzle and of what that finishes. */
export const strip = z.object({
  completions: z.record(text, completion),
  /** The completions up to this stamp were cleared away. */
  clearedAt: z.union([stamp, z.literal("")]),
});

/** Its id is the receipt. One that was withdrawn or forgotten stays as removed, so that no older copy brings it back. */
export const receipt = z.object({ stamp, title: text, isRemoved: z.optional(z.boolean()) });

const box = z.object({
  /** The room that it was picked from. */
  name: z.optional(text),
  tiles: z.readonly(z.array(z.enum(COLORS)).check(z.length(9))),
  /** Null where no colour has been entered. */
  goals: z.readonly(z.array(z.nullable(z.enum(COLORS))).check(z.length(4))),
});
/** The box in "Solve my box". It is one record with its presses, so that no tab can pair them with another box. */
export const boxEntry = z.extend(box, {
  /** How far the player has followed a solution. It is kept because their real box stays half pressed. */
  guide: z.optional(z.object({ solution: z.readonly(z.array(z.int().check(z.gte(1), z.lte(9)))), done: count })),
  /** What Undo and Redo lead to, in the order in which it was entered. */
  earlier: z.optional(z.array(box)),
  later: z.optional(z.array(box)),
});

export type Totals = z.infer<typeof totals>;
export type Turn = z.infer<typeof turn>;
export type Action = z.infer<typeof action>;
export type GameLog = z.infer<typeof gameLog>;
export type LegacyGame = z.infer<typeof legacyGame>;
export type Result = z.infer<typeof result>;
export type Win = z.infer<typeof win>;
export type Best = z.infer<typeof best>;
export type Lineup = z.infer<typeof lineup>;
export type LegacyResults = z.infer<typeof legacyResults>;
export type Version = z.infer<typeof version>;
export type DraftRecord = z.infer<typeof draft>;
export type Completion = z.infer<typeof completion>;
export type StripRecord = z.infer<typeof strip>;
export type ReceiptRecord = z.infer<typeof receipt>;
export type EnteredBox = z.infer<typeof box>;
export type BoxEntry = z.infer<typeof boxEntry>;
