import { useState } from "preact/hooks";
import type { Decided, Entry } from "../../catalog/shapes.ts";
import type { Site } from "../../site/description.ts";
import { request } from "../state/site.ts";

/** A reviewer who has given the token. */
export interface Reviewer {
  readonly token: string;
  readonly by: string;
}

export interface TabProps {
  readonly reviewer: Reviewer;
  readonly site: Site;
}

export type Step = "accept" | "reject" | "schedule" | "unschedule" | "reserve" | "retract" | "undo";

export function ask<T>({ token }: Reviewer, route: string, body?: object, method = body && "POST"): Promise<T> {
  const headers = { Authorization: `Bearer ${token}`, "Content-Type": "application/json" };
  return request(`review/${route}`, { headers, method, body: JSON.stringify(body) });
}

/** A query string, without the fields that are empty. */
export function makeQuery(fields: Readonly<Record<string, string>>): string {
  return `${new URLSearchParams(Object.entries(fields).filter(([, value]) => value))}`;
}

export interface Changes {
  /** How many changes have been tried. Lists load again after each, since a refusal may mean that they are stale. */
  readonly tried: number;
  readonly problem?: string;
  /** Undefined if the server refused it, or if another change is still under way. */
  make<T>(route: string, body?: object, method?: string): Promise<T | undefined>;
}

export function useChanges(reviewer: Reviewer): Changes {
  const [{ tried, problem }, setOutcome] = useState<Pick<Changes, "tried" | "problem">>({ tried: 0 });
  const [line] = useState({ isBusy: false });
  async function make<T>(route: string, body?: object, method?: string): Promise<T | undefined> {
    if (line.isBusy) return undefined;
    line.isBusy = true;
    const { value, problem }: { value?: T; problem?: string } = await ask<T>(reviewer, route, body, method).then(
      (value) => ({ value }),
      ({ message }) => ({ problem: message }),
    );
    line.isBusy = false;
    setOutcome(({ tried }) => ({ tried: tried + 1, problem }));
    return value;
  }
  return { tried, problem, make };
}

export interface Steps extends Changes {
  /** The last step that was allowed, and the entry after it. */
  readonly last?: { readonly step: Step; readonly entry: Decided };
  /** The step names the revision that is shown, so the server refuses it if someone else has decided meanwhile. */
  take(entry: Entry, step: Step, details?: object): Promise<void>;
}

export function useSteps(reviewer: Reviewer): Steps {
  const changes = useChanges(reviewer);
  const [last, setLast] = useState<Steps["last"]>();
  async function take({ id, revision }: Entry, step: Step, details = {}): Promise<void> {
    const entry = await changes.make<Decided>(`puzzles/${id}/${step}`, {
      by: reviewer.by,
      expect: revision,
      ...details,
    });
    if (entry) setLast({ step, entry });
  }
  return { ...changes, last, take };
}
