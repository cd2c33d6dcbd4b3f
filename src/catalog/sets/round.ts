import { isDeepStrictEqual } from "node:util";
import { readInteger } from "../../core/contract/options.ts";
import { InputError, LimitError } from "../../core/errors.ts";
import { quoted } from "../../core/words.ts";
import { findFamily } from "../../registry.ts";
import type { Database } from "../../store/database.ts";
import { insertRows } from "../../store/queries.ts";
import type { Catalog } from "../catalog.ts";
import { readState } from "../contests/clocks.ts";
import { findContest, hasEntrants, MAX_PUZZLES } from "../contests/contests.ts";
import { MAX_MINUTES } from "../contests/plan.ts";
import { ID_PATTERN, Refusal, type Signature, UnknownEntry } from "../entry.ts";
import { describeDamage, loadRow, makeEntry, REVISION, readSealed, selectRows } from "../rows.ts";
import { checkFreeFor } from "../secrecy.ts";
import type { Entry, Round } from "../shapes.ts";
import { loadFits } from "../times/fit.ts";
import { checkPlayable, type Transitions } from "../transitions.ts";
import { fixPlaces, loadPlan, type Place, roundUpMinutes, savePlan } from "./plan.ts";
import { describeExcess, findPoints, MAX_POINTS } from "./points.ts";

// A round is a reserved set with its order, points and time. Once it has a contest, those are the contest's.

/** A puzzle of a round: its id, or its number from 1 as the round stands before a change. */
export type PuzzleName = string | number;

export interface RoundChanges extends Signature {
  /** These come first, in this order, and the others keep theirs. */
  readonly order?: readonly PuzzleName[];
  readonly points?: Readonly<Record<PuzzleName, number | string>>;
  /** For each puzzle that leaves, the id of the accepted one that takes its place. */
  readonly swap?: Readonly<Record<PuzzleName, string>>;
  /** The ids of accepted puzzles, which go at the end. */
  readonly add?: readonly string[];
  readonly remove?: readonly PuzzleName[];
  readonly minutes?: number | string;
  readonly paperMinutes?: number | string;
}

const TAKEN_OUT = "taken out of";

/** The time for solving with a pencil: the round's own, stretched by how much slower its families are on paper. */
function findPaperMinutes(minutes: number, entries: readonly Entry[]): number {
  const sum = (slowdown: (entry: Entry) => number): number =>
    entries.reduce((total, entry) => total + slowdown(entry) * (entry.minutes ?? 1), 0);
  const stretch = sum(({ family }) => findFamily(family)?.view.print?.slowdown ?? 1) / sum(() => 1);
  return stretch > 1 ? roundUpMinutes(minutes * stretch) : minutes;
}

function listWarnings(entries: Round["entries"], minutes: number): string[] {
  const needed = Math.round(entries.reduce((sum, entry) => sum + (entry.minutes ?? 0), 0));
  return [
    ...(needed > minutes ? [`Its puzzles take about ${needed} minutes, and it has ${minutes}.`] : []),
    ...entries.flatMap(({ stars }, k) => (stars === null ? `Puzzle ${k + 1} is not fair.` : [])),
    ...entries.flatMap(({ status }, k) => (status === "retracted" ? `Puzzle ${k + 1} has been retracted.` : [])),
    ...describeExcess(entries.map(({ points }) => points)),
  ];
}

async function loadRound(database: Database, name: string, now: Date): Promise<Round> {
  const plan = await loadPlan(database, name);
  const contest = await findContest(database, name);
  const contested = database.selectFrom("contest_puzzle").select(["entry as id", "worth as points"]);
  const places = contest
    ? await contested.where("contest", "=", contest.number).orderBy("position").execute()
    : plan.places;
  if (places.length === 0)
    throw new UnknownEntry(`nothing is reserved as ${quoted(name)}. \`catalog round\` lists the reserved sets.`);
  const others = plan.places.filter(({ id }) => !places.some((place) => place.id === id));
  const ids = [...places, ...others].map(({ id }) => id);
  const [rows, fits] = [
    await selectRows(database).select(REVISION).where("id", "in", ids).execute(),
    await loadFits(database),
  ];
  const byId = new Map(rows.map((row) => [row.id, makeEntry(row, fits.get(row.family))]));
  const open = ({ id, points }: Place): Round["entries"][number] => ({ ...(byId.get(id) as Entry), points });
  const [entries, { minutes }] = [places.map(open), contest ?? plan];
  const isFixed =
    contest !== undefined && (readState(contest, now) === "closed" || (await hasEntrants(database, contest)));
  return {
    name,
    minutes,
    paperMinutes: plan.stored?.paperMinutes ?? findPaperMinutes(minutes, entries),
    entries,
    extras: others.map(open),
    contest: contest && { title: contest.title, isFixed },
    warnings: listWarnings(entries, minutes),
  };
}

/**
 * Throws `InputError` if the name has neither reserved puzzles nor a contest. Points that are not yet fixed, as in a set
 * from an earlier version, are fixed first, so that no later fit or grade changes what may now be printed.
 */
export async function showRound(catalog: Catalog, name: string): Promise<Round> {
  const { places, stored } = await loadPlan(catalog.database, name.trim());
  if (places.some(({ id }) => !stored?.places.some((place) => place.id === id)))
    await catalog.write((_, transaction) => fixPlaces(transaction, name.trim()));
  return catalog.database.transaction().execute((snapshot) => loadRound(snapshot, name.trim(), catalog.now));
}

export function findPuzzle({ name, entries }: Round, typed: PuzzleName): Round["entries"][number] {
  const text = String(typed).trim().toLowerCase();
  if (!ID_PATTERN.test(text)) return entries[readInteger("a puzzle's number", text, 1, entries.length) - 1];
  const entry = entries.find(({ id }) => id === text);
  if (!entry) throw new InputError(`${text} is not in the round ${quoted(name)}.`);
  return entry;
}

/** Throws `Refusal` once the round's contest has an entrant or is over. */
export function checkEditable({ name, contest }: Round): void {
  if (contest?.isFixed)
    throw new Refusal(
      `the contest ${quoted(name)} has an entrant or is over, so its puzzles and points stay as they are.`,
    );
}

/** The ids of the puzzles that an editor has taken out of a round. */
export async function listTakenOut(database: Database, name: string): Promise<string[]> {
  const decisions = database.selectFrom("decision").select("entry").where("why", "=", `${TAKEN_OUT} ${name}`);
  return (await decisions.execute()).map(({ entry }) => entry);
}

/** The place of a puzzle that joins a round. Throws `Refusal` if entrants could know it. */
async function admit(catalog: Catalog, transaction: Database, round: Round, typed: string): Promise<Place> {
  const row = await loadRow(transaction, typed.trim());
  const { id, family } = row;
  if (round.entries.some((entry) => entry.id === id)) throw new Refusal(`${id} is in ${quoted(round.name)} already.`);
  if (row.seal !== null && !readSealed(row)) throw new Refusal(describeDamage(id));
  if (round.contest) checkPlayable(family, "be in a contest");
  await checkFreeFor(transaction, id, "set", catalog);
  const { minutes = 0 } = makeEntry(row, (await loadFits(transaction)).get(family));
  return { id, points: round.extras.find((extra) => extra.id === id)?.points ?? findPoints(minutes) };
}

/** A round's places after some changes. */
async function changePlaces(
  round: Round,
  { order = [], points = {}, swap = {}, add = [], remove = [] }: RoundChanges,
  join: (id: string) => Promise<Place>,
): Promise<Place[]> {
  const findId = (typed: PuzzleName): string => findPuzzle(round, typed).id;
  const first = order.map(findId);
  if (new Set(first).size < first.length) throw new InputError("the order names a puzzle twice.");
  const places = new Map<string, Place>();
  for (const { id, points } of [...first.map((id) => findPuzzle(round, id)), ...round.entries])
    places.set(id, { id, points });
  for (const [old, id] of Object.entries(swap)) places.set(findId(old), await join(id));
  for (const [typed, worth] of Object.entries(points)) {
    const place = places.get(findId(typed)) as Place;
    places.set(findId(typed), { ...place, points: readInteger("a puzzle's points", worth, 1, MAX_POINTS) });
  }
  for (const typed of remove) places.delete(findId(typed));
  const changed = [...places.values()];
  for (const id of add) changed.push(await join(id));
  if (new Set(changed.map(({ id }) => id)).size < changed.length) throw new InputError("a puzzle is added twice.");
  if (changed.length === 0) throw new InputError("a round needs at least one puzzle.");
  if (changed.length > Math.max(MAX_PUZZLES, round.entries.length))
    throw new LimitError(`a round holds at most ${MAX_PUZZLES} puzzles.`);
  return changed;
}

/** As `editRound`, within a write that may do more. */
export async function applyChanges(
  catalog: Catalog,
  transitions: Transitions,
  transaction: Database,
  name: string,
  changes: RoundChanges,
): Promise<Round> {
  const round = await loadRound(transaction, name, catalog.now);
  const { by, minutes, paperMinutes } = changes;
  if (round.contest && minutes !== undefined && Number(minutes) !== round.minutes)
    throw new Refusal(`${quoted(name)} has a contest, which sets its minutes. Edit the contest instead.`);
  const places = await changePlaces(round, changes, (id) => admit(catalog, transaction, round, id));
  const before = round.entries.map(({ id, points }) => ({ id, points }));
  if (!isDeepStrictEqual(places, before)) {
    checkEditable(round);
    const contests = transaction.selectFrom("contest").select("number").where("name", "=", name);
    // A contest's puzzles cannot be freed, so it gives them all up first.
    await transaction.deleteFrom("contest_puzzle").where("contest", "in", contests).execute();
    for (const { id } of before.filter(({ id }) => !places.some((place) => place.id === id)))
      await transitions.accept(id, { by, why: `${TAKEN_OUT} ${name}` });
    for (const { id } of places)
      if (![...before, ...round.extras].some((held) => held.id === id)) await transitions.reserve(id, { by }, name);
    for (const { number: contest } of await contests.execute()) {
      const rows = places.map(({ id, points }, position) => ({ contest, position, entry: id, worth: points }));
      await insertRows(transaction, "contest_puzzle", rows);
    }
  }
  const { stored } = await loadPlan(transaction, name);
  const readTime = (what: string, typed: number | string | undefined): number | undefined =>
    typed === undefined ? undefined : readInteger(what, typed, 1, MAX_MINUTES);
  await savePlan(transaction, name, {
    minutes: readTime("the minutes", minutes) ?? stored?.minutes,
    paperMinutes: readTime("the minutes on paper", paperMinutes) ?? stored?.paperMinutes,
    places,
  });
  return loadRound(transaction, name, catalog.now);
}

/**
 * Makes all of some changes to a round, or none. Its contest changes with it, and so the puzzles, their order and their
 * points are fixed once somebody has entered that. A puzzle that leaves is accepted again.
 */
export function editRound(catalog: Catalog, name: string, changes: RoundChanges): Promise<Round> {
  return catalog.write((transitions, transaction) =>
    applyChanges(catalog, transitions, transaction, name.trim(), changes),
  );
}
