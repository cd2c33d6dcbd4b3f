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
    const listening = new AbortController();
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
      if (type === "pointerup") latest.current(load, document.elementFromPoint(clientX, clientY));
    };
    addEventListener("pointermove", move, listening);
    addEventListener("pointerup", stop, listening);
    addEventListener("pointercancel", stop, listening);
  }
  return { now, begin, justEnded: () => ended.current };
}
