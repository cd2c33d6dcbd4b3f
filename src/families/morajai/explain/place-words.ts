import { listed } from "../../../core/words.ts";
import { BLACK, COLORS, ORANGE, PINK, RED, WHITE } from "../colors.ts";
import type { TracedPress } from "../grade/press-trace.ts";
import { CENTRE, CORNERS, listCycle, PLACES, SIDES } from "../rules.ts";

// Words for a player who sees the box, where tiles have colours and places but no numbers.

export const ROW_NAMES: readonly string[] = ["top", "middle", "bottom"];

export const PLACE_NAMES: readonly string[] = ROW_NAMES.flatMap((row) =>
  ["left", "middle", "right"].map((column) => (row === column ? "centre" : `${row} ${column}`)),
);

/** "at the bottom left", or "in the centre". */
export function describePlace(place: number): string {
  return `${place === CENTRE ? "in" : "at"} the ${PLACE_NAMES[place]}`;
}

/** "the yellow tile at the bottom left". */
export function nameTile(tiles: ArrayLike<number>, place: number): string {
  return `the ${COLORS[tiles[place]]} tile ${describePlace(place)}`;
}

/** "the top left and top right corners". */
export function nameCorners(places: readonly number[]): string {
  if (places.length === CORNERS.length) return "all four corners";
  return `the ${listed(places.map((place) => PLACE_NAMES[place]))} corner${places.length > 1 ? "s" : ""}`;
}

/** "the white tiles turn black": a clause for each colour that changes, among some places. */
function describeRecoloring({ before, after }: TracedPress, places: readonly number[], where = ""): string[] {
  const changed = places.filter((place) => before[place] !== after[place]);
  return [...new Set(changed.map((place) => before[place]))].map((color) => {
    const [first, ...others] = changed.filter((place) => before[place] === color);
    const tiles = others.length > 0 ? `tiles${where} turn` : `tile${where} turns`;
    return `the ${COLORS[color]} ${tiles} ${COLORS[after[first]]}`;
  });
}

/** What a press does, as a clause about the pressed tile: "it swaps with the gray tile above". */
export function describeEffect(press: TracedPress): string {
  const { place, acting, before, after } = press;
  if (PLACES.every((other) => before[other] === after[other])) return "nothing changes";
  if (acting === BLACK) return "its row moves one step right";
  if (acting === PINK) return "the tiles around it move clockwise";
  if (acting === ORANGE) return `it turns ${COLORS[after[place]]}, the commonest colour beside it`;
  if (acting === RED) return listed(describeRecoloring(press, PLACES));
  if (acting === WHITE) {
    const beside = describeRecoloring(press, SIDES[place], " beside it");
    const both = `gray and ${COLORS[before[place]]} beside it trade colours`;
    return ["it turns gray", ...(beside.length > 1 ? [both] : beside)].join(", and ");
  }
  const [, other] = listCycle(acting, place);
  const where = other === place - 3 ? "above" : other === place + 3 ? "below" : "opposite";
  return `it swaps with the ${COLORS[before[other]]} tile ${where}`;
}
