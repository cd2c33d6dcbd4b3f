import { BLUE } from "../colors.ts";
import { actingColor, pressed, unpack } from "../rules.ts";

/** One press of a solution, with the tiles around it. */
export interface Moment {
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

export function momentOf(from: number, place: number): Moment {
  const before = unpack(from);
  const state = pressed(from, before, place);
  const acting = actingColor(before, place);
  return { place, acting, copies: before[place] === BLUE, before, after: unpack(state), state };
}

export function momentsOf(start: number, solution: readonly number[]): Moment[] {
  const moments: Moment[] = [];
  for (const tile of solution) moments.push(momentOf(moments.at(-1)?.state ?? start, tile - 1));
  return moments;
}

/** The same for two presses that a player would describe alike, such as "blue, acting as green". */
export function effectOf({ acting, copies }: Moment): number {
  return copies ? 10 + acting : acting;
}
