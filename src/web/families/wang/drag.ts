import { useRef, useState } from "preact/hooks";

/** A pointer that moves less than this many pixels is tapping. */
const SLACK = 8;

export interface Drag<Load> {
  /** What is being dragged, and where the pointer is. */
  readonly now?: { readonly load: Load; readonly x: number; readonly y: number };
  begin(event: PointerEvent, load: Load): void;
  /** True during the click that ends a drag, which must not count as a tap. */
  justEnded(): boolean;
}

/** Dragging by mouse, pen or finger. `onDrop` gets the element under the pointer. */
export function useDrag<Load>(onDrop: (load: Load, target: Element | null) => void): Drag<Load> {
  const [now, setNow] = useState<Drag<Load>["now"]>();
  const [ended, latest] = [useRef(false), useRef(onDrop)];
  latest.current = onDrop;
  function begin(first: PointerEvent, load: Load): void {
    if (!first.isPrimary || first.button !== 0) return;
    // The document cannot see into a shadow root, so the element under the pointer is asked of the board's own root.
    const root = (first.currentTarget as Element).getRootNode() as Document | ShadowRoot;
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    let isDragging = false;
    const move = ({ clientX: x, clientY: y }: PointerEvent): void => {
      isDragging ||= Math.hypot(x - first.clientX, y - first.clientY) > SLACK;
      if (isDragging) setNow({ load, x, y });
    };
    const stop = ({ type, clientX, clientY }: PointerEvent): void => {
      listening.abort();
      if (!isDragging) return;
      setNow(undefined);
      ended.current = true;
      setTimeout(() => (ended.current = false));
      if (type === "pointerup") latest.current(load, root.elementFromPoint(clientX, clientY));
    };
    addEventListener("pointermove", move, options);
    addEventListener("pointerup", stop, options);
    addEventListener("pointercancel", stop, options);
  }
  return { now, begin, justEnded: () => ended.current };
}
