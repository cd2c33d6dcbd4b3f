import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** Ctrl+Z undoes, and Ctrl+Y or Ctrl+Shift+Z redoes, except in a text field, which has a history of its own. */
export function useUndoKeys(inside: RefObject<Element | null>, undo: () => void, redo: () => void): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const key = event.key.toLowerCase();
      const isTyping = (event.target as Element).matches("textarea, input:not([type=checkbox], [type=range])");
      if (!(event.ctrlKey || event.metaKey) || !["y", "z"].includes(key) || isTyping) return;
      event.preventDefault();
      if (key === "y" || event.shiftKey) redo();
      else undo();
    };
    // The root is the document in the app, and the board's own shadow root where it is embedded.
    const root = inside.current?.getRootNode() as Document | undefined;
    root?.addEventListener("keydown", onKey);
    return () => root?.removeEventListener("keydown", onKey);
  });
}
