import type { Kind } from "../store.ts";
import type { Best } from "./shapes.ts";

/** Fewer presses are better, and then fewer hints. */
export function pickBetter(one: Best, other: Best): Best {
  return (one.presses - other.presses || one.hints - other.hints) <= 0 ? one : other;
}

/** The best result on a Mora Jai box. */
export const BEST: Kind<Best> = { name: "best", merge: pickBetter };
