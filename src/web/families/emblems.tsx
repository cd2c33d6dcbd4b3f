import type { JSX } from "preact";
import type { FamilyName } from "../../registry.ts";

interface Emblems {
  /** An SVG path that is filled, on a square of 24. */
  readonly sign: string;
  /** The outline that stands for the family in a calendar, on a square of 10. Each has its own, so colour is not the only signal. */
  readonly pip: string;
  /** For a shared result. */
  readonly emoji: string;
}

export const EMBLEMS: Readonly<Record<string, Emblems>> = {
  marupeke: {
    sign: "M6 1a5 5 0 1 0 .01 0zm0 2.6a2.4 2.4 0 1 1-.01 0zM18 4.2l3-3 1.8 1.8-3 3 3 3-1.8 1.8-3-3-3 3-1.8-1.8 3-3-3-3 1.8-1.8zM6 16.2l3-3 1.8 1.8-3 3 3 3-1.8 1.8-3-3-3 3-1.8-1.8 3-3-3-3 1.8-1.8zM18 13a5 5 0 1 0 .01 0zm0 2.6a2.4 2.4 0 1 1-.01 0z",
    pip: "M5 1.2a3.8 3.8 0 1 0 .01 0z",
    emoji: "⭕",
  },
  wang: {
    sign: "M4 2h16l-8 8zM4 22h16l-8-8zM2 4v16l8-8zm2.2 5.3L6.9 12l-2.7 2.7zM22 4v16l-8-8zm-2.2 5.3L17.1 12l2.7 2.7z",
    pip: "M5 .8 9.2 5 5 9.2.8 5z",
    emoji: "🔷",
  },
  morajai: {
    sign: "M2 2h6v6H2zm14 0h6v6h-6zM9 9h6v6H9zm-7 7h6v6H2zm14 0h6v6h-6zM10.5 3.5h3v3h-3zm-7 7h3v3h-3zm14 0h3v3h-3zm-7 7h3v3h-3z",
    pip: "M1.5 1.5h7v7h-7z",
    emoji: "🟪",
  },
} satisfies Record<FamilyName, Emblems>;

/** A family's sign, in its colour. It stands beside the family's title. */
export function Emblem({ family }: { family: string }): JSX.Element {
  return (
    <svg class="emblem" data-family={family} viewBox="0 0 24 24" aria-hidden="true">
      <path d={EMBLEMS[family].sign} />
    </svg>
  );
}

/** A family's outline, which is filled once its puzzle is solved. */
export function Pip({ family, isSolved }: { family: string; isSolved: boolean }): JSX.Element {
  return (
    <svg class={isSolved ? "pip filled" : "pip"} data-family={family} viewBox="0 0 10 10" aria-hidden="true">
      <path d={EMBLEMS[family].pip} />
    </svg>
  );
}
