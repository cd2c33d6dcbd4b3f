import { BLACK, BLUE, COLORS, GRAY, ORANGE, RED, WHITE } from "../../../families/morajai/colors.ts";
import { CENTRE, CORNERS, listCycle, PLACES, SIDES } from "../../../families/morajai/rules.ts";

// The rules in WGSL, written out from the family's tables. Each place has its own function, so that every index is
// a constant and the tiles stay in registers.

function writeEffect(acting: number, place: number): string[] {
  const sides = SIDES[place];
  if (acting === RED) {
    return PLACES.map(
      (other) =>
        `after[${other}] = select(select(tiles[${other}], own, tiles[${other}] == ${BLACK}), ${BLACK}u, tiles[${other}] == ${WHITE});`,
    );
  }
  if (acting === WHITE) {
    return [`after[${place}] = ${GRAY};`, ...sides.map((side) => `after[${side}] = toggle(tiles[${side}], own);`)];
  }
  if (acting === ORANGE) {
    const beside = [0, 1, 2, 3].map((k) => (k < sides.length ? `tiles[${sides[k]}]` : `${COLORS.length + k}`));
    return [`after[${place}] = findCommonest(vec4u(${beside.join(", ")}), own);`];
  }
  const cycle = listCycle(acting, place);
  return cycle.map((from, k) => `after[${cycle[(k + 1) % cycle.length]}] = tiles[${from}];`);
}

function writePress(place: number): string {
  return /* wgsl */ `
fn press${place}(tiles: Tiles) -> Tiles {
  let own = tiles[${place}];
  var after = tiles;
  switch select(own, tiles[${CENTRE}], own == ${BLUE}) {
    ${COLORS.map((_, acting) => `case ${acting}: { ${writeEffect(acting, place).join(" ")} }`).join("\n    ")}
    default: {}
  }
  return after;
}`;
}

/** Needs the type `Tiles` of ranking.ts. */
export const PRESSES = /* wgsl */ `
fn boxSolvedBy(tiles: Tiles) -> u32 {
  return ${CORNERS.map((corner, k) => `tiles[${corner}] * ${10 ** (3 - k)}`).join(" + ")};
}

fn toggle(color: u32, own: u32) -> u32 {
  return select(select(color, ${GRAY}u, color == own), own, color == ${GRAY});
}

// Among four or fewer, a colour is the one commonest unless no two are alike or there are two pairs.
// A missing neighbour is given as a number that equals no other.
fn findCommonest(beside: vec4u, onTie: u32) -> u32 {
  let alike = vec4u(beside == beside.yzwx) + vec4u(beside == beside.zwxy) + vec4u(beside == beside.wxyz);
  if (all(alike == vec4u(0)) || all(alike == vec4u(1))) { return onTie; }
  return select(select(beside.z, beside.y, alike.y > 0), beside.x, alike.x > 0);
}
${PLACES.map(writePress).join("\n")}`;
