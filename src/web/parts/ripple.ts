/** How long the wave takes to cross a board, and how long it lifts each cell. */
const [CROSSING_MILLISECONDS, LIFT_MILLISECONDS] = [500, 450];

/** A board's answer to the winning move: a wave lifts its cells, from the top left corner to the opposite one. */
export function ripple(board: Element): void {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const cells = [...board.querySelectorAll(".cell")];
  const diagonals = cells.map((cell) => cell.getBoundingClientRect()).map(({ left, top }) => left + top);
  const [first, last] = [Math.min(...diagonals), Math.max(...diagonals)];
  for (const [k, cell] of cells.entries())
    cell.animate([{}, { translate: "0 -12%", scale: 1.1, filter: "brightness(1.12)", zIndex: 3 }, {}], {
      delay: (CROSSING_MILLISECONDS * (diagonals[k] - first)) / (last - first || 1),
      duration: LIFT_MILLISECONDS,
      easing: "ease-in-out",
    });
}
