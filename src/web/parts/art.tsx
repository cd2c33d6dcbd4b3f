import type { JSX } from "preact";

/** Part of a board, which is labelled elsewhere. The markup holds only numbers that `element` has escaped. */
export function Art({ markup, box, width }: { markup: string; box: readonly number[]; width?: string }): JSX.Element {
  return (
    <svg
      class="art"
      viewBox={box.join(" ")}
      style={{ width }}
      aria-hidden="true"
      dangerouslySetInnerHTML={{ __html: markup }}
    />
  );
}
