import { InputError, LimitError } from "../../core/errors.ts";
import { foldName, tidyName } from "../../core/folding.ts";
import { formatTime } from "../../core/times.ts";
import { listed, quoted } from "../../core/words.ts";
import type { Database } from "../../store/database.ts";
import { insertRows } from "../../store/queries.ts";
import type { Catalog } from "../catalog.ts";
import { Refusal, UnknownEntry } from "../entry.ts";
import { describeDamage, loadRow, readSealed } from "../rows.ts";
import { checkFreeFor } from "../secrecy.ts";
import { loadPlan, type Place } from "../sets/plan.ts";
import { checkPlayable } from "../transitions.ts";
import {
  type ContestRow,
  type EntrantRow,
  findEnd,
  hasFreezeBegun,
  loadEntrantsWithExtraTime,
  MINUTE,
  readState,
  saveContest,
} from "./clocks.ts";
import { findContest, hasEntrants, loadContest, MAX_PUZZLES, showContest } from "./contests.ts";
import { type ContestOptions, MAX_MINUTES, readMinutes, readPlan } from "./plan.ts";
import type { Contest } from "./shapes.ts";

// All that an editor does to a contest.

/** Gives a contest the puzzles of its set, in their order and with their points. */
async function copySet(
  catalog: Catalog,
  transaction: Database,
  contest: number,
  places: readonly Place[],
): Promise<void> {
  for (const [position, { id, points }] of places.entries()) {
    const row = await loadRow(transaction, id);
    checkPlayable(row.family, "be in a contest");
    if (!readSealed(row)) throw new Refusal(describeDamage(id));
    await checkFreeFor(transaction, id, "contest", catalog);
    await insertRows(transaction, "contest_puzzle", [{ contest, position, entry: id, worth: points }]);
  }
}

/** Makes a contest of the puzzles that are reserved under `name`. They stay reserved at least until it is over. */
export async function createContest(catalog: Catalog, name: string, options: ContestOptions = {}): Promise<Contest> {
  await catalog.write(async (_, transaction) => {
    const { minutes, places } = await loadPlan(transaction, name.trim());
    const plan = readPlan(catalog, options, { name: name.trim(), minutes: places.length > 0 ? minutes : MAX_MINUTES });
    if (await findContest(transaction, plan.name))
      throw new Refusal(`there is a contest called ${quoted(plan.name)} already.`);
    if (places.length === 0)
      throw new InputError(`nothing is reserved as ${quoted(plan.name)}. \`catalog round\` lists the reserved sets.`);
    if (places.length > MAX_PUZZLES) throw new LimitError(`a contest holds at most ${MAX_PUZZLES} puzzles.`);
    await copySet(catalog, transaction, await insertRows(transaction, "contest", [plan]), places);
  });
  return showContest(catalog, name);
}

/** The entrant of this name. A contest of version 0.4 may have several whose names differ only in case. */
async function loadNamed(database: Database, contest: ContestRow, name: string): Promise<EntrantRow> {
  const all = database.selectFrom("entrant").selectAll().where("contest", "=", contest.number);
  const alike = await all.where("folded", "=", foldName(name)).execute();
  if (alike.length === 0) throw new UnknownEntry(`${quoted(contest.name)} has no entrant ${quoted(name)}.`);
  const entrant = alike.length === 1 ? alike[0] : alike.find((one) => one.name === tidyName(name));
  if (entrant) return entrant;
  throw new InputError(
    `${quoted(name)} could be ${listed(
      alike.map((one) => quoted(one.name)),
      "or",
    )}. Spell it exactly.`,
  );
}

function saveExtraTime(transaction: Database, { number }: EntrantRow, extra: number): Promise<unknown> {
  return transaction.updateTable("entrant").set({ extra }).where("number", "=", number).execute();
}

async function loadUnfinished({ now }: Catalog, transaction: Database, name: string): Promise<ContestRow> {
  const contest = await loadContest(transaction, name);
  if (readState(contest, now) !== "closed") return contest;
  throw new Refusal(
    `${quoted(contest.name)} is over already, so it cannot be changed. Its puzzles are public unless you retract them.`,
  );
}

/** Stores what `change` makes of a contest that is not over. */
async function changeContest(
  catalog: Catalog,
  name: string,
  change: (contest: ContestRow, transaction: Database) => Promise<Partial<ContestRow>>,
): Promise<Contest> {
  await catalog.write(async (_, transaction) => {
    const contest = await loadUnfinished(catalog, transaction, name);
    await saveContest(transaction, { ...contest, ...(await change(contest, transaction)) });
  });
  return showContest(catalog, name);
}

/** A freeze that has begun grows by as much as any clock does. It would otherwise start later, and show the answers that it has held back. */
async function growFreeze(
  transaction: Database,
  before: ContestRow,
  times: Pick<ContestRow, "minutes" | "closes">,
  now: Date,
): Promise<number> {
  if (!(await hasFreezeBegun(transaction, before, now))) return before.freeze;
  const starts = await transaction
    .selectFrom("entrant")
    .select("started")
    .where("contest", "=", before.number)
    .execute();
  const gains = starts.map(({ started }) => {
    const [old, grown] = [before, { ...before, ...times }].map((contest) =>
      findEnd(contest, { started, extra: 0 }).getTime(),
    );
    return grown - old;
  });
  return before.freeze + Math.ceil(Math.max(...gains) / MINUTE);
}

/** Changes the settings that are given. Once somebody has entered, the opening is fixed, and no clock can be shortened. */
export function editContest(catalog: Catalog, name: string, options: ContestOptions): Promise<Contest> {
  return changeContest(catalog, name, async (contest, transaction) => {
    const plan = readPlan(catalog, options, contest);
    const refused = [
      plan.opens !== contest.opens && "its opening time cannot change",
      plan.minutes < contest.minutes && "its minutes can only grow",
      plan.closes < contest.closes && "its closing time can only move later. You can close it at once instead",
    ].find(Boolean);
    if (refused && (await hasEntrants(transaction, contest)))
      throw new Refusal(`${quoted(contest.name)} has entrants, so ${refused}.`);
    return options.freeze === undefined
      ? { ...plan, freeze: await growFreeze(transaction, contest, plan, catalog.now) }
      : plan;
  });
}

/** Adds minutes to every entrant's clock, and moves the closing by as many. */
export function extendContest(catalog: Catalog, name: string, minutes: number | string): Promise<Contest> {
  const added = readMinutes(minutes);
  return changeContest(catalog, name, async (contest, transaction) => {
    const times = {
      minutes: readMinutes(contest.minutes + added),
      closes: new Date(Date.parse(contest.closes) + MINUTE * added).toISOString(),
    };
    return { ...times, freeze: await growFreeze(transaction, contest, times, catalog.now) };
  });
}

/**
 * Adds minutes to one entrant's clock, from now if it has stopped, and gives the time at which it will stop. The contest
 * is not over before then.
 */
export async function giveExtraTime(
  catalog: Catalog,
  name: string,
  typedName: string,
  minutes: number | string,
): Promise<{ name: string; endsAt: string }> {
  const added = readMinutes(minutes);
  return catalog.write(async (_, transaction) => {
    const contest = await loadUnfinished(catalog, transaction, name);
    const entrant = await loadNamed(transaction, contest, typedName);
    const stopped = Math.max(0, catalog.now.getTime() - findEnd(contest, entrant).getTime()) / MINUTE;
    const extra = entrant.extra + stopped + added;
    await saveExtraTime(transaction, entrant, extra);
    await saveContest(transaction, contest);
    return { name: entrant.name, endsAt: findEnd(contest, { ...entrant, extra }).toISOString() };
  });
}

/** Stops every clock now, extra time included. The puzzles and the whole standings become public. */
export function closeContest(catalog: Catalog, name: string): Promise<Contest> {
  return changeContest(catalog, name, async (contest, transaction) => {
    const { now, timeZone } = catalog;
    if (readState(contest, now) === "upcoming")
      throw new Refusal(
        `${quoted(contest.name)} opens only on ${formatTime(contest.opens, timeZone)}. Cancel it, which keeps its puzzles secret.`,
      );
    const closed = now < new Date(contest.closes) ? { ...contest, closes: now.toISOString() } : contest;
    for (const entrant of await loadEntrantsWithExtraTime(transaction, contest)) {
      const used = (now.getTime() - findEnd(closed, { ...entrant, extra: 0 }).getTime()) / MINUTE;
      await saveExtraTime(transaction, entrant, Math.min(entrant.extra, used));
    }
    return closed;
  });
}

/** Deletes a contest that is not over and has no entrants. Its puzzles stay reserved. */
export function cancelContest(catalog: Catalog, name: string): Promise<void> {
  return catalog.write(async (_, transaction) => {
    const contest = await loadUnfinished(catalog, transaction, name);
    if (await hasEntrants(transaction, contest))
      throw new Refusal(`${quoted(contest.name)} has entrants. Remove their entries first.`);
    await transaction.deleteFrom("contest").where("number", "=", contest.number).execute();
  });
}

/** Deletes an entry with its answers, and frees its name. Only its token's hash stays, so that the entrant can be told. */
export async function removeEntry(catalog: Catalog, name: string, entrant: string): Promise<void> {
  await catalog.write(async (_, transaction) => {
    const contest = await loadContest(transaction, name);
    const { number, token } = await loadNamed(transaction, contest, entrant);
    await transaction.deleteFrom("entrant").where("number", "=", number).execute();
    await insertRows(transaction, "removal", [{ contest: contest.number, token }]);
    await saveContest(transaction, contest);
  });
  await catalog.eraseDeleted();
}
