import { useEffect } from "preact/hooks";
import { type Loaded, useLoaded } from "../state/loaded.ts";
import { request } from "../state/site.ts";

const POLL_MILLISECONDS = 10_000;

/** A contest's address within the app. */
export function contestLink(name: string, ...path: readonly string[]): string {
  return ["#/contest", encodeURIComponent(name), ...path].join("/");
}

/** A contest's route of the API. */
export function contestRoute(name: string, ...path: readonly string[]): string {
  return ["contests", encodeURIComponent(name), ...path].join("/");
}

export function askAsEntrant<T>(name: string, token: string, route: string, body?: object): Promise<T> {
  const headers = { Authorization: `Bearer ${token}` };
  return request(contestRoute(name, route), { headers, ...(body && { method: "POST", body: JSON.stringify(body) }) });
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
