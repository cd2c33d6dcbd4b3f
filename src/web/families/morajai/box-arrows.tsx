import type { JSX } from "preact";
import { actingColor, CENTRE, encodeState, listCycle, unpack } from "../../../families/morajai/rules.ts";
import type { Color } from "../../../families/morajai/types.ts";

type Point = readonly [x: number, y: number];

// Lengths are in hundredths of the box's width, as in its styles.
const SIDE = 69;
const GAP = 2;
const PITCH = (SIDE + GAP) / 3;
/** An arrow stops this far from a tile's middle, clear of its name. */
const CLEARANCE = 8;
/** How far the control point of an arrow that passes a tile lies to the side. */
const BOW = 21;
const HEAD = 2.2;

function locate(place: number): Point {
  return [((place % 3) + 0.5) * PITCH - GAP / 2, (Math.floor(place / 3) + 0.5) * PITCH - GAP / 2];
}

function measure([x, y]: Point, [toX, toY]: Point): number {
  return Math.hypot(toX - x, toY - y);
}

function step(from: Point, to: Point, length: number): Point {
  const share = length / measure(from, to);
  return [from[0] + share * (to[0] - from[0]), from[1] + share * (to[1] - from[1])];
}

/** The control point of a quadratic curve. Between tiles that do not touch, it bends the curve away from the centre. */
function findBend(from: Point, to: Point): Point {
  const length = measure(from, to);
  const bow = length < 1.5 * PITCH ? 0 : BOW / length;
  const [one, other] = [bow, -bow].map(
    (side): Point => [
      (from[0] + to[0]) / 2 + side * (to[1] - from[1]),
      (from[1] + to[1]) / 2 - side * (to[0] - from[0]),
    ],
  );
  // The chips that show the next colours lie along the top of a row, so an arrow along a row passes below.
  if (from[1] === to[1]) return one[1] > other[1] ? one : other;
  return measure(one, locate(CENTRE)) >= measure(other, locate(CENTRE)) ? one : other;
}

function drawHead(tip: Point, from: Point): string {
  const [x, y] = step(tip, from, HEAD);
  const [dx, dy] = [tip[0] - x, tip[1] - y];
  return `M${x + dy} ${y - dx}L${tip}L${x - dy} ${y + dx}`;
}

function drawArrow(from: number, to: number, isSwap: boolean): string {
  const bend = findBend(locate(from), locate(to));
  const [tail, tip] = [from, to].map((place) => step(locate(place), bend, CLEARANCE));
  return `M${tail}Q${bend} ${tip}${drawHead(tip, bend)}${isSwap ? drawHead(tail, bend) : ""}`;
}

/** An arrow for each tile that a press moves. A press that only recolours has none. */
export function PressArrows({ tiles, place }: { tiles: readonly Color[]; place: number }): JSX.Element | null {
  const cycle = listCycle(actingColor(unpack(encodeState(tiles)), place), place);
  if (cycle.length === 0) return null;
  const path =
    cycle.length === 2
      ? drawArrow(cycle[0], cycle[1], true)
      : cycle.map((from, k) => drawArrow(from, cycle[(k + 1) % cycle.length], false)).join("");
  return (
    <svg class="press-arrows" viewBox={`0 0 ${SIDE} ${SIDE}`} aria-hidden="true">
      <path class="halo" d={path} />
      <path d={path} />
    </svg>
  );
}
