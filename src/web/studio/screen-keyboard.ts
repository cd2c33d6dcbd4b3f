import { useLayoutEffect, useState } from "preact/hooks";

/** A keyboard takes more than this share of a phone's screen, and the browser's own bars take less. */
const MIN_KEYBOARD_SHARE = 0.25;

/** Whether an on-screen keyboard is up. Whenever that changes, the control that has the focus is brought into view. */
export function useScreenKeyboard(): boolean {
  const [isUp, setUp] = useState(false);
  useLayoutEffect(() => {
    const measure = ({ target }: Event): void => {
      const { height, scale } = target as VisualViewport;
      setUp(height * scale < (1 - MIN_KEYBOARD_SHARE) * document.documentElement.clientHeight);
    };
    visualViewport?.addEventListener("resize", measure);
    return () => visualViewport?.removeEventListener("resize", measure);
  }, []);
  useLayoutEffect(() => void document.querySelector(".studio :focus")?.scrollIntoView({ block: "nearest" }), [isUp]);
  return isUp;
}
