import { BLUE } from "../colors.ts";
import { actingColor, applyPress, PLACES, unpack } from "../rules.ts";

/** One press of a solution, with the tiles around it. */
export interface TracedPress {
  readonly place: number;
  /** The colour whose rule it follows. */
  readonly acting: number;
  /** Whether the tile is blue, and so copies the centre. */
  readonly copies: boolean;
  readonly before: Uint8Array;
  readonly after: Uint8Array;
  /** The number of the state after it. */
  readonly state: number;
}

export function tracePress(from: number, place: number): TracedPress {
  const before = unpack(from);
  const state = applyPress(from, before, place);
  const acting = actingColor(before, place);
  return { place, acting, copies: before[place] === BLUE, before, after: unpack(state), state };
}

/** The presses that lead from a state to one of `targets`, in order of place. */
export function tracePressesInto(from: number, targets: { has(state: number): boolean }): TracedPress[] {
  const tiles = unpack(from);
  return PLACES.filter((place) => targets.has(applyPress(from, tiles, place))).map((place) => tracePress(from, place));
}

export function tracePresses(start: number, solution: readonly number[]): TracedPress[] {
  const trace: TracedPress[] = [];
  for (const tile of solution) trace.push(tracePress(trace.at(-1)?.state ?? start, tile - 1));
  return trace;
}

/** The same for two presses that a player would describe alike, such as "blue, acting as green". */
export function encodeEffect({ acting, copies }: TracedPress): number {
  return copies ? 10 + acting : acting;
}
