import { useRef, useState } from "preact/hooks";

/** A pointer that moves less than this many pixels is tapping. */
const SLACK = 8;
/** A finger picks a piece up by resting on it for this long. One that moves sooner is scrolling. */
const HOLD_MILLISECONDS = 300;

interface Drag<Load> {
  /** What is being dragged, and where the pointer is. */
  readonly now?: { readonly load: Load; readonly x: number; readonly y: number };
  begin(event: PointerEvent, load: Load): void;
  /** True during the click that ends a drag, which must not count as a tap. */
  justEnded(): boolean;
  /** The `onTouchMove` of an element around all that can be dragged. Safari needs it there before the touch begins. */
  blockScroll(event: TouchEvent): void;
}

/** Dragging by mouse, and with `allowsTouch` by finger or pen. `onDrop` gets the element under the pointer. */
export function useDrag<Load>(allowsTouch: boolean, onDrop: (load: Load, target: Element | null) => void): Drag<Load> {
  const [now, setNow] = useState<Drag<Load>["now"]>();
  const [ended, isHeld, latest] = [useRef(false), useRef(false), useRef(onDrop)];
  latest.current = onDrop;
  function begin(first: PointerEvent, load: Load): void {
    const isMouse = first.pointerType === "mouse";
    if (!first.isPrimary || first.button !== 0 || !(isMouse || allowsTouch)) return;
    // The document cannot see into a shadow root, so the element under the pointer is asked of the board's own root.
    const root = (first.currentTarget as Element).getRootNode() as Document | ShadowRoot;
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    let isDragging = false;
    isHeld.current = isMouse;
    const lift = (): void => {
      isHeld.current = true;
      setNow({ load, x: first.clientX, y: first.clientY });
    };
    const timer = isMouse ? undefined : setTimeout(lift, HOLD_MILLISECONDS);
    const stop = ({ type, clientX, clientY }: PointerEvent): void => {
      listening.abort();
      clearTimeout(timer);
      isHeld.current = false;
      setNow(undefined);
      if (!isDragging) return;
      ended.current = true;
      setTimeout(() => (ended.current = false));
      if (type === "pointerup") latest.current(load, root.elementFromPoint(clientX, clientY));
    };
    const move = (event: PointerEvent): void => {
      const { clientX: x, clientY: y } = event;
      const hasLeft = Math.hypot(x - first.clientX, y - first.clientY) > SLACK;
      isDragging ||= hasLeft && isHeld.current;
      if (isDragging) setNow({ load, x, y });
      else if (hasLeft) stop(event);
    };
    // A long press would open the browser's menu, which cancels the touch.
    addEventListener("contextmenu", (event) => event.preventDefault(), options);
    addEventListener("pointermove", move, options);
    addEventListener("pointerup", stop, options);
    addEventListener("pointercancel", stop, options);
  }
  const blockScroll = (event: TouchEvent): void => {
    if (isHeld.current && event.cancelable) event.preventDefault();
  };
  return { now, begin, blockScroll, justEnded: () => ended.current };
}
