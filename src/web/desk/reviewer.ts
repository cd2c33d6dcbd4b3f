import { type Context, createContext } from "preact";
import { useContext, useRef, useState } from "preact/hooks";
import type { Decided, Entry } from "../../catalog/shapes.ts";
import { type Loaded, useLoaded } from "../state/loaded.ts";
import { request } from "../state/site.ts";

/** A reviewer who has given the token. */
export interface Reviewer {
  readonly token: string;
  readonly by: string;
}

export const ReviewerContext: Context<Reviewer> = createContext({ token: "", by: "" });

export type Step = "accept" | "reject" | "schedule" | "unschedule" | "reserve" | "retract" | "undo";

export function ask<T>({ token }: Reviewer, route: string, init?: RequestInit): Promise<T> {
  return request(`review/${route}`, { headers: { Authorization: `Bearer ${token}` }, ...init });
}

/** What a review route gives. It is not asked while it is false, and is asked again when `revision` changes. */
export function useReview<T>(route: string | false, revision?: unknown): Loaded<T | undefined> {
  const reviewer = useContext(ReviewerContext);
  return useLoaded(async () => (route ? ask<T>(reviewer, route) : undefined), [route], revision);
}

export interface Changes {
  /** How many changes have been tried. Lists load again after each, since a refusal may mean that they are stale. */
  readonly tried: number;
  readonly problem?: string;
  /** The last step that was allowed, and the entry after it. */
  readonly last?: { readonly step: Step; readonly entry: Decided };
  /** Posts `body`, or deletes if there is none. Undefined if that was refused, or another change is under way. */
  make<T>(route: string, body?: object): Promise<T | undefined>;
  /** The step names the revision that is shown, so the server refuses it if someone else has decided meanwhile. */
  take(entry: Entry, step: Step, details?: object): Promise<void>;
}

export function useChanges(): Changes {
  const reviewer = useContext(ReviewerContext);
  const [outcome, setOutcome] = useState<Pick<Changes, "tried" | "problem">>({ tried: 0 });
  const [last, setLast] = useState<Changes["last"]>();
  const isBusy = useRef(false);
  async function make<T>(route: string, body?: object): Promise<T | undefined> {
    if (isBusy.current) return undefined;
    isBusy.current = true;
    const init = { method: body ? "POST" : "DELETE", body: JSON.stringify(body) };
    const { value, problem }: { value?: T; problem?: string } = await ask<T>(reviewer, route, init).then(
      (value) => ({ value }),
      ({ message }) => ({ problem: message }),
    );
    isBusy.current = false;
    setOutcome(({ tried }) => ({ tried: tried + 1, problem }));
    return value;
  }
  async function take({ id, revision }: Entry, step: Step, details = {}): Promise<void> {
    const entry = await make<Decided>(`puzzles/${id}/${step}`, { by: reviewer.by, expect: revision, ...details });
    if (entry) setLast({ step, entry });
  }
  return { ...outcome, last, make, take };
}
