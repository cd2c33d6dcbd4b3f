import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

const FIELDS = "textarea, select, input:not([type=checkbox]), [contenteditable], dialog *";

/** The embedded tables that are on the screen, and whose boards take keys without having the focus. */
const listening = new Set<Element>();

interface KeyActions {
  /** What a key does to the game as a whole, such as starting a trial. */
  findCommand(key: string): (() => void) | undefined;
  /** The move that a key makes. It is not set for a family whose keys all need a cell. */
  readonly findMove?: (key: string) => (() => void) | undefined;
}

/** While nothing has the focus, keys are for the board under the pointer, or else for the only one on the screen. */
function isMeant(table: Element): boolean {
  const tables = [...listening];
  return table === (tables.length === 1 ? tables[0] : tables.find((one) => one.matches(":hover")));
}

/**
 * Hears a table's keys, except those that are typed in a field or that a board has used. In the app they may be pressed
 * anywhere. On another site's page they need the focus in the table, but for moves while nothing has the focus.
 */
export function useKeys(reference: RefObject<Element | null>, isOnScreen: boolean, actions: KeyActions): void {
  useLayoutEffect(() => {
    const table = reference.current;
    if (!table) return;
    const onKey = (event: KeyboardEvent): void => {
      const [path, key] = [event.composedPath(), event.key?.toLowerCase()];
      const target = path[0] as Element;
      const hasModifier = event.ctrlKey || event.metaKey || event.altKey;
      if (hasModifier || event.repeat || event.defaultPrevented || target.matches?.(FIELDS)) return;
      const isInside = path.includes(table.getRootNode());
      if (!isInside && !(target === document.body && isMeant(table))) return;
      const act = actions.findMove?.(key) ?? (isInside ? actions.findCommand(key) : undefined);
      if (act) event.preventDefault();
      act?.();
    };
    if (isOnScreen && actions.findMove) listening.add(table);
    // The window is the last to hear a key, so the page's own handlers come first.
    addEventListener("keydown", onKey);
    return () => {
      listening.delete(table);
      removeEventListener("keydown", onKey);
    };
  });
}
