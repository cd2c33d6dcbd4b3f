import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

// Each entry of the browser's history holds the reader's place on its page. The browser's own restoring comes too early
// for a page that loads its contents.

interface Place {
  readonly top?: number;
  /** The link by which the page was left. */
  readonly link?: string | null;
}

/** A page that has not grown to its old height by then never will. */
const MAX_RESTORE_MILLISECONDS = 10_000;
/** Safari refuses frequent writes to the history, so the place is noted once scrolling has paused. */
const PAUSE_MILLISECONDS = 300;

function addToHistoryEntry(fields: object): void {
  history.replaceState({ ...history.state, ...fields }, "");
}

/** Like `useState`, but Back and reloading bring the value back. */
export function useHistoryState<T>(name: string, usual: T): [T, (value: T) => void] {
  const [value, setValue] = useState<T>(history.state?.[name] ?? usual);
  const change = (next: T): void => {
    addToHistoryEntry({ [name]: next });
    setValue(next);
  };
  return [value, change];
}

/** Returns to the place each time that the page grows, until the reader takes over or `signal` ends it. */
function restorePlace(main: HTMLElement, { top = 0, link }: Place, signal: AbortSignal): void {
  const observer = new ResizeObserver(() => {
    scrollTo(0, top);
    if (link) main.querySelector<HTMLElement>(`a[href="${CSS.escape(link)}"]`)?.focus({ preventScroll: true });
  });
  observer.observe(main);
  const stop = (): void => observer.disconnect();
  for (const type of ["wheel", "pointerdown", "keydown"]) addEventListener(type, stop, { signal, passive: true });
  signal.addEventListener("abort", stop);
  setTimeout(stop, MAX_RESTORE_MILLISECONDS);
}

/** Starts each new page at its top, and one that is returned to where it was left. Gives the reference for `<main>`. */
export function usePlace(page: string): RefObject<HTMLElement | null> {
  const [main, isFirst] = [useRef<HTMLElement>(null), useRef(true)];
  useLayoutEffect(() => {
    history.scrollRestoration = "manual";
    const [listening, place]: [AbortController, Place] = [new AbortController(), history.state ?? {}];
    scrollTo(0, 0);
    if (!isFirst.current) main.current?.focus({ preventScroll: true });
    isFirst.current = false;
    if (main.current && (place.top || place.link)) restorePlace(main.current, place, listening.signal);
    let timer: ReturnType<typeof setTimeout> | undefined;
    const onScroll = (): void => {
      clearTimeout(timer);
      timer = setTimeout(() => addToHistoryEntry({ top: scrollY }), PAUSE_MILLISECONDS);
    };
    const onClick = ({ target }: Event): void => {
      const link = (target as Element).closest("a");
      if (link) addToHistoryEntry({ top: scrollY, link: link.getAttribute("href") });
    };
    addEventListener("scroll", onScroll, listening);
    addEventListener("click", onClick, listening);
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, [page]);
  return main;
}
