import { useState } from "preact/hooks";
import { request } from "../state/site.ts";

/** A reviewer who has given the token. */
export interface Reviewer {
  readonly token: string;
  readonly by: string;
}

export function ask<T>({ token }: Reviewer, route: string, body?: object): Promise<T> {
  const headers = { Authorization: `Bearer ${token}`, "Content-Type": "application/json" };
  return request(`review/${route}`, { headers, ...(body && { method: "POST", body: JSON.stringify(body) }) });
}

export interface Steps {
  /** How many steps have been taken, so that lists know to load again. */
  readonly taken: number;
  readonly problem?: string;
  /** Resolves to whether the step was allowed. */
  take(id: string, step: string, details?: object): Promise<boolean>;
}

export function useSteps(reviewer: Reviewer): Steps {
  const [taken, setTaken] = useState(0);
  const [problem, setProblem] = useState<string>();
  async function take(id: string, step: string, details = {}): Promise<boolean> {
    const fault: string | undefined = await ask(reviewer, `puzzles/${id}/${step}`, {
      by: reviewer.by,
      ...details,
    }).then(
      () => undefined,
      ({ message }) => message,
    );
    setProblem(fault);
    if (!fault) setTaken((count) => count + 1);
    return !fault;
  }
  return { taken, problem, take };
}
