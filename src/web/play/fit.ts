import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Tells the styles, in `--above`, how much of the page lies above an element, so that it can fill the rest of the screen. */
export function useRoomAbove(isWanted: boolean): RefObject<HTMLDivElement | null> {
  const reference = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = reference.current;
    if (!isWanted || !element) return;
    const measure = (): void =>
      element.style.setProperty("--above", `${Math.ceil(element.getBoundingClientRect().top + scrollY)}px`);
    measure();
    // Changing a size inside the observer's own callback would be reported as a loop.
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(document.body);
    return () => observer.disconnect();
  }, []);
  return reference;
}

/** From the least important to the most: the whole table, the pieces that a hint names, and the cells that it is about. */
const SUBJECTS = [".stage", ".named", ".marked, .dead-end"];

/** Scrolls the subject of each page of a hint into view, as on a board that is too large for the screen. */
export function useHintInView(table: RefObject<HTMLElement | null>, hint: unknown, page: number): void {
  useLayoutEffect(() => {
    if (!hint) return;
    // The page before may have been scrolled to its end.
    table.current?.querySelector(".messages")?.scrollTo(0, 0);
    for (const selector of SUBJECTS)
      for (const element of table.current?.querySelectorAll(selector) ?? [])
        element.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [hint, page]);
}
