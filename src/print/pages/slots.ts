import type { Area } from "../pdf/canvas.ts";

/** Equal slots in rows, `across` to a row. */
export function divideArea(area: Area, across: number, down: number, gap: number): Area[] {
  const [width, height] = [(area.width + gap) / across - gap, (area.height + gap) / down - gap];
  return Array.from({ length: across * down }, (_, k) => ({
    x: area.x + (k % across) * (width + gap),
    y: area.y + Math.floor(k / across) * (height + gap),
    width,
    height,
  }));
}

/** At least `count` slots, in as many columns as leaves the most room for a square under a heading. */
export function divideForSquares(area: Area, count: number, gap: number, heading: number): Area[] {
  const measureSquare = ([{ width, height }]: Area[]): number => Math.min(width, height - heading);
  return Array.from({ length: count }, (_, k) => divideArea(area, k + 1, Math.ceil(count / (k + 1)), gap)).reduce(
    (best, slots) => (measureSquare(slots) > measureSquare(best) ? slots : best),
  );
}
