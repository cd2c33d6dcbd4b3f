import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * A board hears Ctrl+Z only while the focus is inside it. A move can remove or disable the button that has the focus,
 * which would hand it to the host page, so the frame that gets this reference takes it instead.
 */
export function useKeptFocus(): RefObject<HTMLDivElement | null> {
  const reference = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const frame = reference.current;
    if (!frame) return;
    let focused: Element | undefined;
    const isGone = (element: Element): boolean => element.matches(":disabled") || !element.checkVisibility();
    frame.addEventListener("focusin", ({ target }) => {
      focused = target as Element;
    });
    // Removing a button may also fire this event, so the reason for it is looked at once the change is over.
    frame.addEventListener("focusout", ({ target }) =>
      queueMicrotask(() => {
        if (focused && focused === target && !isGone(focused)) focused = undefined;
      }),
    );
    const observer = new MutationObserver(() => {
      const { activeElement, body } = frame.ownerDocument;
      const isElsewhere = activeElement !== body && !frame.matches(":focus-within");
      if (focused && isGone(focused) && !isElsewhere) frame.focus({ preventScroll: true });
    });
    observer.observe(frame, { subtree: true, childList: true, attributeFilter: ["disabled", "hidden"] });
    return () => observer.disconnect();
  }, []);
  return reference;
}
