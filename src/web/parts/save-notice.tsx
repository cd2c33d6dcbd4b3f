import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { useStore, useStored } from "../state/storage.ts";
import type { SaveProblem } from "../state/store.ts";

const TEXTS: Readonly<Record<SaveProblem, readonly [cause: string, link: string]>> = {
  full: ["this browser's storage is full", "Export it, or make room"],
  forbidden: ["this browser allows no storage", "Export it"],
};

/** Stays in view for as long as some work would be lost with the tab, and has the browser ask before it closes. */
export function SaveNotice(): JSX.Element | null {
  const store = useStore();
  const problem = useStored(store, () => store.problem);
  useEffect(() => {
    const listening = new AbortController();
    if (problem) addEventListener("beforeunload", (event) => event.preventDefault(), listening);
    return () => listening.abort();
  }, [problem]);
  if (!problem) return null;
  const [cause, link] = TEXTS[problem];
  return (
    <p class="unsaved bad" role="alert">
      Not saved: {cause}. Your latest work lasts until this tab closes. <a href="#/progress">{link}</a>
    </p>
  );
}
