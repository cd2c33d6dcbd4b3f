import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** From the least important to the most: the tray, the pieces that a hint names, the whole board, and the cells that it is about. */
const SUBJECTS = [".tray", ".named", ".cells, .box", ".marked, .dead-end"];
const CLEARANCE = 8;

/**
 * Scrolls the subject of each page of a hint into view. On a phone the dock lies over the foot of the page, so its
 * height is kept clear. Returns the references for the board's container and for the dock.
 */
export function useHintInView(
  hint: unknown,
  page: number,
): [RefObject<HTMLDivElement | null>, RefObject<HTMLDivElement | null>] {
  const [felt, dock] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  useLayoutEffect(() => {
    if (!hint || !felt.current || !dock.current) return;
    const covered = getComputedStyle(dock.current).position === "fixed" ? dock.current.offsetHeight : 0;
    for (const selector of SUBJECTS) {
      for (const element of felt.current.querySelectorAll<HTMLElement>(selector)) {
        element.style.scrollMargin = `${CLEARANCE}px ${CLEARANCE}px ${covered + CLEARANCE}px`;
        element.scrollIntoView({ block: "nearest", inline: "nearest" });
      }
    }
  }, [hint, page]);
  return [felt, dock];
}
