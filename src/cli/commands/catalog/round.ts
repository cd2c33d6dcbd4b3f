import { existsSync } from "node:fs";
import type { Catalog } from "../../../catalog/catalog.ts";
import { Refusal } from "../../../catalog/entry.ts";
import { describeSet } from "../../../catalog/sets/describe.ts";
import { checkMakeable, makeRound, type RoundOptions, swapPuzzle } from "../../../catalog/sets/make.ts";
import { competitionSet, readRequest } from "../../../catalog/sets/pick.ts";
import { sumPoints } from "../../../catalog/sets/points.ts";
import { editRound, findPuzzle, type RoundChanges, showRound } from "../../../catalog/sets/round.ts";
import type { CompetitionSet, Round } from "../../../catalog/shapes.ts";
import { InputError } from "../../../core/errors.ts";
import { counted, listed, printable, quoted } from "../../../core/words.ts";
import { defaultDatabaseFile } from "../../../store/database.ts";
import { note, print, printJson } from "../../output.ts";
import { Progress } from "../../progress.ts";
import { entryLine } from "./entry-text.ts";

// `catalog set`, which picks or makes a round, and `catalog round`, which shows and edits one.

type ListFlag = "order" | "points" | "swap" | "add" | "remove";

export type RoundFlags = RoundOptions &
  Partial<Record<ListFlag, readonly string[]>> & {
    readonly db?: string;
    readonly paperMinutes?: string;
    readonly make?: boolean;
    readonly json?: boolean;
  };

/** Refuses terms that cannot be met before a catalog is created for them. */
export function checkNewCatalog(flags: RoundFlags): void {
  if (!existsSync(flags.db ?? defaultDatabaseFile())) checkMakeable(flags);
}

async function printPuzzles(catalog: Catalog, entries: Round["entries"], { json }: RoundFlags): Promise<void> {
  for (const [k, entry] of entries.entries()) {
    const place = `no. ${`${k + 1}`.padEnd(3)} ${`${entry.points}`.padStart(4)} points`;
    await (json ? printJson(entry) : print(entryLine(entry, catalog.today, place)));
  }
}

async function make(catalog: Catalog, flags: RoundFlags): Promise<CompetitionSet> {
  const bar = new Progress("puzzles", 0);
  const onProgress = (done: number, total: number): void => {
    bar.total = total;
    bar.update(done);
  };
  const set = await makeRound(catalog, { ...flags, onProgress }).finally(() => bar.stop());
  const { made } = set;
  note(made > 0 ? `Made, verified and accepted ${counted(made, "new puzzle")}.` : "The stock had every puzzle.");
  return set;
}

async function pick(catalog: Catalog, flags: RoundFlags): Promise<CompetitionSet> {
  const set = await competitionSet(catalog, flags);
  if (set.entries.length === 0)
    throw new Refusal(
      "no accepted puzzle fits. A set takes those that are not reserved, and that nobody has seen. Add --make to generate some.",
    );
  if (flags.reserve === undefined) return set;
  const reserving = { by: flags.by, why: flags.why, book: flags.reserve, minutes: readRequest(flags).budget / 10 };
  const reserved = await catalog.reserveAll(
    set.entries.map(({ id }) => id),
    reserving,
  );
  return { ...set, entries: set.entries.map(({ points }, k) => ({ ...reserved[k], points })) };
}

export async function runSet(catalog: Catalog, _: unknown, flags: RoundFlags): Promise<void> {
  const set = await (flags.make ? make : pick)(catalog, flags);
  if (flags.reserve === undefined) await catalog.recordHandout(set.entries.map(({ id }) => id));
  await printPuzzles(catalog, set.entries, flags);
  note(describeSet(set));
  if (set.lacks.length > 0) note("With --make, the puzzles that the stock lacks are generated.");
  note(
    flags.reserve === undefined
      ? "`schedule --fill` will pass over them. Add --reserve NAME to keep them out of later sets too."
      : `Reserved as ${quoted(flags.reserve.trim())}. Edit it with \`catalog round\`, print it with \`book --reserved NAME --as booklet\`, or run it with \`contest create\`.`,
  );
}

/** The items of a flag that may be repeated, and may have commas. */
function splitItems(typed: readonly string[] = []): string[] {
  return typed.flatMap((text) => text.split(",")).map((item) => item.trim());
}

/** `3=50,4=70`, or a number for every puzzle in order. */
function readPoints(items: readonly string[], { entries }: Round): RoundChanges["points"] {
  const pairs = items.map((item) => item.split("="));
  if (pairs.every(({ length }) => length === 2)) return Object.fromEntries(pairs);
  if (pairs.length === entries.length && pairs.every(({ length }) => length === 1))
    return Object.fromEntries(items.map((points, k) => [k + 1, points]));
  throw new InputError(`--points must be like 3=50,4=70, or have a number for each of the ${entries.length} puzzles.`);
}

async function edit(catalog: Catalog, round: Round, flags: RoundFlags): Promise<Round> {
  const { by, minutes, paperMinutes } = flags;
  const [order, points, swaps, add, remove] = [flags.order, flags.points, flags.swap, flags.add, flags.remove].map(
    splitItems,
  );
  const pairs = swaps.map((item) => item.split("="));
  const unnamed = new Set(pairs.flatMap(([puzzle, id]) => (id === undefined ? findPuzzle(round, puzzle).id : [])));
  const swap = Object.fromEntries(pairs.filter(([, id]) => id !== undefined));
  const changes = { by, order, points: readPoints(points, round), swap, add, remove, minutes, paperMinutes };
  let edited = await editRound(catalog, round.name, changes);
  for (const id of unnamed) edited = await swapPuzzle(catalog, round.name, id, flags);
  return edited;
}

async function listRounds(catalog: Catalog, { json }: RoundFlags): Promise<void> {
  const sets = await catalog.reservations();
  for (const set of sets)
    await (json
      ? printJson(set)
      : print(`${printable(set.book)}: ${counted(set.count, "puzzle")}, ${set.minutes} min`));
  if (sets.length === 0) note("Nothing is reserved. `catalog set --make --reserve NAME` makes a round.");
}

export async function runRound(catalog: Catalog, [name]: readonly string[], flags: RoundFlags): Promise<void> {
  const { order, points, swap, add, remove } = flags;
  const isEdit = (order ?? points ?? swap ?? add ?? remove ?? flags.minutes ?? flags.paperMinutes) !== undefined;
  if (name === undefined && isEdit) throw new InputError("name the round to change: `catalog round NAME`.");
  if (name === undefined) return listRounds(catalog, flags);
  const shown = await showRound(catalog, name);
  const round = isEdit ? await edit(catalog, shown, flags) : shown;
  const { entries, extras, minutes, paperMinutes, contest, warnings } = round;
  await (flags.json ? printJson(round) : printPuzzles(catalog, entries, flags));
  const time = `${counted(minutes, "minute")} on a screen and ${paperMinutes} on paper`;
  note(`${counted(entries.length, "puzzle")}, ${sumPoints(entries)} points, ${time}.`);
  if (contest) note(`Its contest has the same puzzles and points${contest.isFixed ? ", which are fixed" : ""}.`);
  if (extras.length > 0)
    note(`Reserved under this name, but not in the contest: ${listed(extras.map(({ id }) => id))}.`);
  for (const warning of warnings) note(`warning: ${warning}`);
  if (isEdit) note("Print again any papers that you have made of it.");
}
