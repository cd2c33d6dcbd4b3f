import { findCost } from "../../catalog/contests/scoring.ts";
import { makeFingerprint } from "../../core/contract/grade.ts";
import { Refused } from "../state/site.ts";
import type { Kind, Store } from "../state/store.ts";
import { ENTRY, refreshEntry, type SavedEntry } from "./entry.ts";
import { askContest } from "./routes.ts";

// A transactional outbox: an answer is saved before it is sent, and every open tab sends it until the server has judged
// or refused it. The server counts a repeated answer once, so the tabs need no lock.

export interface Answer extends Pick<SavedEntry, "contest" | "token" | "localEnd"> {
  readonly id: string;
  readonly index: number;
  readonly solution: unknown;
  /** What it costs if it is wrong. */
  readonly cost: number;
  /** What its puzzle had earned when it was handed in. */
  readonly earned: number;
  /** An overdue answer still waits after the entrant's time. A repeated one had already been judged wrong. */
  readonly status: "sending" | "retrying" | "overdue" | "right" | "wrong" | "repeated" | "refused";
  /** Why it was refused, or why the last attempt failed. */
  readonly problem?: string;
  /** The entrant has put its notice away. */
  readonly isDismissed?: boolean;
}

/** Each answer is a record of its own, so no tab can overwrite another's. */
const ANSWER: Kind<Answer> = { name: "contest-answer" };
const RETRY_MILLISECONDS = 2000;
const MAX_SENDING_MILLISECONDS = 5000;
const KEPT_MILLISECONDS = 7 * 24 * 3_600_000;

/** By tab, the ids of the answers that are on their way. */
const underWay = new WeakMap<Store, Set<string>>();

export function listAnswers(store: Store): Answer[] {
  return store.listIds(ANSWER).flatMap((id) => store.read(ANSWER, id) ?? []);
}

export function isWaiting({ status }: Answer): boolean {
  return ["sending", "retrying", "overdue"].includes(status);
}

export function dismiss(store: Store, answer: Answer): void {
  store.write(ANSWER, answer.id, { ...answer, isDismissed: true });
}

/** Saves an answer and starts to send it. It takes the place of the verdicts on earlier answers to its puzzle. */
export function handIn(store: Store, entry: SavedEntry, index: number, solution: unknown): void {
  const { contest, token, localEnd, worth, earned } = entry;
  const id = makeFingerprint("answer", JSON.stringify([token, index, solution]));
  const before = store.read(ANSWER, id)?.status;
  if (before === "right") return;
  for (const other of listAnswers(store))
    if (other.token === token && other.index === index && !isWaiting(other)) dismiss(store, other);
  const status = before === "wrong" || before === "repeated" ? "repeated" : "sending";
  const stakes = { cost: findCost(worth[index]), earned: earned[index] };
  store.write(ANSWER, id, { id, contest, token, localEnd, index, solution, ...stakes, status });
  sendWaiting(store);
}

async function send(store: Store, answer: Answer): Promise<Pick<Answer, "status" | "problem">> {
  const { contest, token, index, solution } = answer;
  try {
    const asked = { token, body: { index, solution }, milliseconds: MAX_SENDING_MILLISECONDS };
    const { correct } = await askContest<{ correct: boolean }>(contest, "answers", asked);
    // If this fails, the contest's page fetches the new score later.
    refreshEntry(store, contest, token).catch(() => {});
    return { status: correct ? "right" : "wrong" };
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    // An earlier attempt may have counted, and only its reply been lost.
    const entry = await refreshEntry(store, contest, token);
    const hasCounted = !(entry instanceof Refused) && entry.earned[index] > answer.earned;
    return hasCounted ? { status: "right" } : { status: "refused", problem: error.message };
  }
}

/** Sends each waiting answer by itself, so that a request that hangs holds up no other. */
function sendWaiting(store: Store): void {
  const sending = underWay.get(store) ?? new Set();
  underWay.set(store, sending);
  for (const answer of listAnswers(store)) {
    if (!isWaiting(answer) || sending.has(answer.id)) continue;
    sending.add(answer.id);
    send(store, answer)
      .catch(({ message }) => {
        // The entrant may have been given more time since they handed it in.
        const { localEnd } = store.read(ENTRY, answer.token) ?? answer;
        return { status: Date.now() < localEnd ? "retrying" : "overdue", problem: message } as const;
      })
      .then((outcome) => {
        sending.delete(answer.id);
        // Another tab may have got the verdict meanwhile.
        const latest = store.read(ANSWER, answer.id);
        if (latest && isWaiting(latest)) store.write(ANSWER, answer.id, { ...latest, ...outcome });
      });
  }
}

/** Sends what waits for as long as the tab is open, whichever page it shows. It first clears out old answers. */
export function startOutbox(store: Store): void {
  for (const { id, localEnd } of listAnswers(store))
    if (Date.now() - localEnd > KEPT_MILLISECONDS) store.remove(ANSWER, id);
  setInterval(() => sendWaiting(store), RETRY_MILLISECONDS);
  addEventListener("online", () => sendWaiting(store));
  sendWaiting(store);
}
