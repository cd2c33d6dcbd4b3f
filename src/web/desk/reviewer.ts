import { type Context, createContext } from "preact";
import { useContext, useRef, useState } from "preact/hooks";
import type { Decided, Entry } from "../../catalog/shapes.ts";
import type { Task } from "../../server/tasks/shapes.ts";
import type { Site } from "../../site/description.ts";
import { download } from "../parts/download.ts";
import { type Loaded, useLoaded } from "../state/loaded.ts";
import { request } from "../state/site.ts";

/** A reviewer who has given the token. */
export interface Reviewer {
  readonly token: string;
  readonly by: string;
}

/** What every part of the desk shares. */
export interface DeskState extends Reviewer {
  readonly site: Site;
  readonly tasks: readonly Task[];
  /** Loads the site and the tasks again. */
  refresh(): void;
}

export const DeskContext: Context<DeskState> = createContext({} as DeskState);

export function useDesk(): DeskState {
  return useContext(DeskContext);
}

export type Step = "accept" | "reject" | "schedule" | "unschedule" | "reserve" | "retract" | "undo";

function authorise({ token }: Reviewer): RequestInit {
  return { headers: { Authorization: `Bearer ${token}` } };
}

export function ask<T>(reviewer: Reviewer, route: string, init?: RequestInit): Promise<T> {
  return request(`review/${route}`, { ...authorise(reviewer), ...init });
}

/** A plain link cannot carry the token, so the file is fetched first. */
async function saveFile(reviewer: Reviewer, route: string, name: string): Promise<void> {
  const response = await fetch(`api/review/${route}`, authorise(reviewer)).catch(() => undefined);
  if (!response?.ok) throw new Error("the file could not be fetched. Try again.");
  download(name, await response.blob());
}

/**
 * What a review route gives. It is not asked while it is false. It is asked again when `revision` changes, and when a
 * task ends.
 */
export function useReview<T>(route: string | false, revision?: string | number): Loaded<T | undefined> {
  const desk = useDesk();
  // Checking one entry leaves the lists alone, so that its row stays open.
  const isRelevant = ({ kind, subject = "" }: Task): boolean => kind !== "check" || `${route}`.includes(subject);
  const ended = desk.tasks.filter((task) => task.state !== "running" && isRelevant(task)).map(({ id }) => id);
  return useLoaded(async () => (route ? ask<T>(desk, route) : undefined), [route], `${revision} ${ended}`);
}

export interface Changes {
  /** How many changes have been tried. Lists load again after each, since a refusal may mean that they are stale. */
  readonly tried: number;
  readonly problem?: string;
  /** The last step that was allowed, and the entry after it. */
  readonly last?: { readonly step: Step; readonly entry: Decided };
  /** Takes a step that was refused again, with more details. */
  readonly retry?: (details: object) => Promise<void>;
  /** Posts a file or JSON, or deletes if there is no `body`. Undefined if that was refused, or the same change is under way. */
  make<T>(route: string, body?: object): Promise<T | undefined>;
  /** The step names the revision that is shown, so the server refuses it if someone else has decided meanwhile. */
  take(entry: Entry, step: Step, details?: object): Promise<void>;
  /** Downloads what a route gives. */
  save(route: string, name: string): Promise<void>;
}

export function useChanges(): Changes {
  const desk = useDesk();
  const [outcome, setOutcome] = useState<Pick<Changes, "tried" | "problem" | "retry">>({ tried: 0 });
  const [last, setLast] = useState<Changes["last"]>();
  const underWay = useRef(new Map<string, Promise<unknown>>()).current;
  /** Changes go out one after another. One with the `key` of another that is under way comes from a double click. */
  async function attempt<T>(key: string, act: () => Promise<T>, retry?: Changes["retry"]): Promise<T | undefined> {
    if (underWay.has(key)) return undefined;
    const acting = Promise.allSettled(underWay.values()).then(act);
    underWay.set(key, acting);
    const { value, problem }: { value?: T; problem?: string } = await acting.then(
      (value) => ({ value }),
      ({ message }) => ({ problem: message }),
    );
    underWay.delete(key);
    setOutcome(({ tried }) => ({ tried: tried + 1, problem, retry }));
    return value;
  }
  function make<T>(route: string, body?: object, retry?: Changes["retry"]): Promise<T | undefined> {
    const init = { method: body ? "POST" : "DELETE", body: body instanceof Blob ? body : JSON.stringify(body) };
    return attempt(`${route} ${init.body}`, () => ask<T>(desk, route, init), retry);
  }
  async function take(shown: Entry, step: Step, details = {}): Promise<void> {
    const body = { by: desk.by, expect: shown.revision, ...details };
    const retry = (more: object): Promise<void> => take(shown, step, { ...details, ...more });
    const entry = await make<Decided>(`puzzles/${shown.id}/${step}`, body, retry);
    if (entry) setLast({ step, entry });
  }
  return { ...outcome, last, make, take, save: (route, name) => attempt(route, () => saveFile(desk, route, name)) };
}
