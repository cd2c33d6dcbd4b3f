import { removeClaims } from "../../core/contract/claims.ts";
import { InputError, LimitError } from "../../core/errors.ts";
import { foldName, tidyName } from "../../core/folding.ts";
import { MAX_NAME } from "../../core/limits.ts";
import { formatTime } from "../../core/times.ts";
import { grouped, quoted } from "../../core/words.ts";
import { familyNamed } from "../../registry.ts";
import type { Database } from "../../store/database.ts";
import type { Schema } from "../../store/migrations.ts";
import { hasRows, insertRows } from "../../store/queries.ts";
import type { Catalog } from "../catalog.ts";
import { Refusal } from "../entry.ts";
import { hashText, makeSecret } from "../secrets.ts";
import { type ContestRow, type EntrantRow, findEnd, readState } from "./clocks.ts";
import { loadContest, loadPuzzles } from "./contests.ts";
import { judge, sumGains, sumScore } from "./scoring.ts";
import type { ContestEntry } from "./shapes.ts";

const MAX_ENTRANTS = 10_000;
/** The most answers that are stored for one entrant, apart from first right ones. */
const MAX_ANSWERS = 1000;

/** No entrant of the contest has this token. */
export class UnknownToken extends InputError {}

/** Throws `UnknownToken` if the editor has removed the token's entry. */
async function findEntrant(database: Database, contest: ContestRow, token: string): Promise<EntrantRow | undefined> {
  const key = { contest: contest.number, token: hashText(token) };
  const entrant = await database
    .selectFrom("entrant")
    .selectAll()
    .where((row) => row.and(key))
    .executeTakeFirst();
  if (!entrant && (await hasRows(database.selectFrom("removal").where((row) => row.and(key)))))
    throw new UnknownToken("the editor has removed this entry from the contest, with its answers.");
  return entrant;
}

async function loadEntrant(database: Database, contest: ContestRow, token: string): Promise<EntrantRow> {
  const entrant = await findEntrant(database, contest, token);
  if (!entrant) throw new UnknownToken("no entry has this token. If it came in a link, the link may be cut short.");
  return entrant;
}

export function loadAnswers(database: Database, entrant: number): Promise<Omit<Schema["answer"], "entrant">[]> {
  const query = database.selectFrom("answer").select(["position", "points", "milliseconds", "hash"]);
  return query.where("entrant", "=", entrant).orderBy("milliseconds").orderBy("position").orderBy("hash").execute();
}

/** An entrant's puzzles, clock and score. */
export async function showEntry(catalog: Catalog, name: string, token: string): Promise<ContestEntry> {
  const { database } = catalog;
  const contest = await loadContest(database, name);
  const entrant = await loadEntrant(database, contest, token);
  const [puzzles, answers] = [await loadPuzzles(database, contest), await loadAnswers(database, entrant.number)];
  const earned = puzzles.map((_, position) => sumGains(answers, position));
  return {
    token,
    name: entrant.name,
    endsAt: findEnd(contest, entrant).toISOString(),
    now: catalog.now.toISOString(),
    puzzles: puzzles.map(({ puzzle }) => removeClaims(familyNamed(puzzle.family), puzzle)),
    worth: puzzles.map(({ worth }) => worth),
    earned,
    solved: earned.flatMap((points, position) => (points > 0 ? position : [])),
    points: sumScore(answers).points,
  };
}

/** Starts an entrant's clock. A repeat with the same `key`, a secret of the caller's, gives the same entry. */
export async function enterContest(catalog: Catalog, name: string, typed: string, key?: string): Promise<ContestEntry> {
  if (typed.length > MAX_NAME) throw new LimitError(`a name is past the limit of ${MAX_NAME} characters.`);
  const folded = foldName(typed);
  if (!folded) throw new InputError("give a name for the standings.");
  const token = makeSecret(key, [name, folded]);
  // No clock may start if the puzzles cannot be given out.
  await loadPuzzles(catalog.database, await loadContest(catalog.database, name));
  await catalog.write(async (_, transaction) => {
    const [contest, now] = [await loadContest(transaction, name), catalog.now];
    if (await findEntrant(transaction, contest, token)) return;
    const state = readState(contest, now);
    if (state === "upcoming") throw new Refusal(`the contest opens on ${formatTime(contest.opens, catalog.timeZone)}.`);
    if (state !== "open") throw new Refusal(`the contest closed on ${formatTime(contest.closes, catalog.timeZone)}.`);
    const others = transaction.selectFrom("entrant").where("contest", "=", contest.number);
    if (await hasRows(others.offset(MAX_ENTRANTS - 1)))
      throw new Refusal(`the contest is full, at ${grouped(MAX_ENTRANTS)} entrants.`);
    if (await hasRows(others.where("folded", "=", folded)))
      throw new Refusal(`${quoted(tidyName(typed))} has entered already. Use that entry's own link, or another name.`);
    const entrant = { name: tidyName(typed), folded, token: hashText(token), started: now.toISOString() };
    await insertRows(transaction, "entrant", [{ contest: contest.number, ...entrant }]);
  });
  return showEntry(catalog, name, token);
}

/**
 * Judges a solution and stores what it scores. It counts from the time of this call, however long the write waits.
 * A repeated answer changes nothing, and nor does a wrong one to a puzzle that is solved.
 */
export async function answerContest(
  catalog: Catalog,
  name: string,
  token: string,
  { index: position, solution }: { readonly index: number; readonly solution: unknown },
): Promise<{ correct: boolean }> {
  const { database, now } = catalog;
  const contest = await loadContest(database, name);
  const entrant = await loadEntrant(database, contest, token);
  if (now >= findEnd(contest, entrant)) throw new Refusal("your time is up.");
  const [asked] = await loadPuzzles(database, contest, position);
  if (!asked) throw new InputError(`the contest has no puzzle with the index ${position}. The first has 0.`);
  if (solution === undefined || solution === null) throw new InputError("the answer has no solution.");
  const [value, hash] = [await judge(asked.puzzle, asked.worth, solution), hashText(JSON.stringify(solution))];
  await catalog.write(async (_, transaction) => {
    const { number } = await loadEntrant(transaction, contest, token);
    const earlier = await loadAnswers(transaction, number);
    const gained = sumGains(earlier, position);
    const isRepeat = earlier.some((answer) => answer.position === position && answer.hash === hash);
    if (isRepeat || (gained > 0 && value <= gained)) return;
    if (earlier.length >= MAX_ANSWERS && (value < 0 || gained > 0))
      throw new Refusal(`this entry is at the limit of ${grouped(MAX_ANSWERS)} answers.`);
    const milliseconds = now.getTime() - Date.parse(entrant.started);
    const answer = { entrant: number, position, points: value - gained, milliseconds, hash };
    const score = sumScore([...earlier, answer]);
    await insertRows(transaction, "answer", [answer]);
    await transaction.updateTable("entrant").set(score).where("number", "=", number).execute();
  });
  return { correct: value > 0 };
}
