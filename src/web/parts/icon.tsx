import type { JSX } from "preact";

/** Each is a path that is stroked, on a square of 24. */
const PATHS = {
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6 6 18",
  menu: "M4 7h16M4 12h16M4 17h16",
  bars: "M6 19v-6M12 19V5M18 19v-9",
  tick: "M5 13l4.5 4.5L19 7.5",
  bulb: "M10 21h4M9.5 17.5c0-3-3.5-4-3.5-8.5a6 6 0 0 1 12 0c0 4.5-3.5 5.5-3.5 8.5z",
  watch: "M12 6a7.5 7.5 0 1 0 .01 0zM10 2.5h4M12 13.5l2.5-3",
  flame:
    "M13 1c.5 5.5-4.5 6.5-4.5 11C7 11.5 6.3 10 6.3 8.5 2 14 4.5 22.5 12 22.5S22 14 17.8 8c-.3 1.5-1 2.5-2 3C17 7 16 3.5 13 1z",
};

export type IconName = keyof typeof PATHS;

/** It is decoration: whatever holds it has the label. */
export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
