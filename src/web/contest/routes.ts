import { useEffect } from "preact/hooks";
import { type Loaded, useLoaded } from "../state/loaded.ts";
import { request } from "../state/site.ts";

const POLL_MILLISECONDS = 10_000;
/** Less than a poll, or requests that hang would use up the browser's few connections and hold up an answer. */
const MAX_REQUEST_MILLISECONDS = 9000;

/** A contest's address within the app. */
export function contestLink(name: string, ...path: readonly string[]): string {
  return ["#/contest", encodeURIComponent(name), ...path].join("/");
}

/** A contest's route of the API. */
export function contestRoute(name: string, ...path: readonly string[]): string {
  return ["contests", encodeURIComponent(name), ...path].join("/");
}

interface Asked {
  /** The entrant's. */
  readonly token?: string;
  readonly body?: object;
  readonly headers?: Readonly<Record<string, string>>;
  readonly milliseconds?: number;
}

/** Asks a route of a contest, or for the contest itself. Every such request is safe to repeat, so each has a time limit. */
export function askContest<T>(name: string, route?: string, asked: Asked = {}): Promise<T> {
  const { token, body, headers, milliseconds = MAX_REQUEST_MILLISECONDS } = asked;
  return request(route ? contestRoute(name, route) : contestRoute(name), {
    headers: { ...headers, ...(token && { Authorization: `Bearer ${token}` }) },
    signal: AbortSignal.timeout(milliseconds),
    ...(body && { method: "POST", body: JSON.stringify(body) }),
  });
}

/** As `useLoaded`, and it loads again now and then while the page is in view, and when it comes back into view. */
export function usePolled<T>(load: () => Promise<T>, inputs: readonly unknown[], revision?: unknown): Loaded<T> {
  const loaded = useLoaded(load, inputs, revision);
  useEffect(() => {
    const reload = (): void => void (document.hidden || loaded.reload());
    const timer = setInterval(reload, POLL_MILLISECONDS);
    document.addEventListener("visibilitychange", reload);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", reload);
    };
  }, []);
  return loaded;
}
