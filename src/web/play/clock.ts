import type { RefObject } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Game } from "../state/records/game.ts";

/** Whether any of an element is on the screen. This also holds inside another site's frame. */
export function useOnScreen(element: RefObject<Element | null>): boolean {
  const [isOnScreen, setOnScreen] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => setOnScreen(entries[entries.length - 1].isIntersecting));
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return isOnScreen;
}

/** Runs a game's clock while `isRunning` is set and the page is not hidden. */
export function useClock(game: Game, isRunning: boolean): void {
  useEffect(() => {
    const timer = setInterval(() => document.hidden || !isRunning || game.tick(), 1000);
    return () => clearInterval(timer);
  }, [isRunning]);
}
