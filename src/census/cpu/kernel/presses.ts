// The presses that recolour tiles, on a vector with a byte for each tile. The presses that only move tiles are byte
// shuffles from the host's tables.
import { SHUFFLES, SIDE_MASKS, UNSHUFFLES } from "./memory";

export const GRAY: i32 = 0;
export const RED: i32 = 1;
export const GREEN: i32 = 2;
export const BLACK: i32 = 3;
export const WHITE: i32 = 4;
export const PINK: i32 = 5;
export const VIOLET: i32 = 6;
export const YELLOW: i32 = 7;
export const BLUE: i32 = 8;
export const ORANGE: i32 = 9;
export const NO_COLOR: i32 = 255;
/** A bit for each of the nine places. */
export const ALL_PLACES: i32 = 511;

function all(color: i32): v128 {
  return i8x16.splat(i8(color));
}

/** 255 in the lanes of this colour. Gray also matches the seven spare lanes. */
export function lanesOf(tiles: v128, color: i32): v128 {
  return i8x16.eq(tiles, all(color));
}

export function placesOf(tiles: v128, color: i32): i32 {
  return i8x16.bitmask(lanesOf(tiles, color)) & ALL_PLACES;
}

/** 255 in the lanes of a set of places. */
export function lanesAt(places: i32): v128 {
  const bits = i8x16(1, 2, 4, 8, 16, 32, 64, -128, 1, 2, 4, 8, 16, 32, 64, -128);
  const bytes = i8x16.swizzle(i32x4.splat(places), i8x16(0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1));
  return i8x16.eq(v128.and(bytes, bits), bits);
}

export function colorAt(tiles: v128, place: i32): i32 {
  return i8x16.extract_lane_u(i8x16.swizzle(tiles, all(place)), 0);
}

export function paint(tiles: v128, lanes: v128, color: i32): v128 {
  return v128.bitselect(all(color), tiles, lanes);
}

export function boxSolvedBy(tiles: v128): u32 {
  const top = u32(i8x16.extract_lane_u(tiles, 0)) * 10 + i8x16.extract_lane_u(tiles, 2);
  return top * 100 + u32(i8x16.extract_lane_u(tiles, 8)) * 10 + i8x16.extract_lane_u(tiles, 6);
}

export function permute(tiles: v128, color: i32, place: i32): v128 {
  return i8x16.swizzle(tiles, v128.load((color * 16 + place) << 4, SHUFFLES));
}

/** Undoes the press of a moving colour that took the pressed tile to `place`. */
export function unpermute(tiles: v128, color: i32, place: i32): v128 {
  return i8x16.swizzle(tiles, v128.load((color * 16 + place) << 4, UNSHUFFLES));
}

/** White's press is its own inverse: it exchanges gray with the pressed tile's colour, there and beside it. */
export function toggle(tiles: v128, own: i32, place: i32): v128 {
  const reach = v128.or(v128.load(place << 4, SIDE_MASKS), lanesAt(1 << place));
  const changing = v128.and(reach, v128.or(lanesOf(tiles, GRAY), lanesOf(tiles, own)));
  return v128.xor(tiles, v128.and(changing, all(own)));
}

/** For all nine places at once, the one commonest colour beside each, or NO_COLOR. */
export function majorities(tiles: v128): v128 {
  // Lanes 9 to 12 stand for a missing neighbour on each side, and equal nothing else.
  const padded = v128.or(tiles, i8x16(0, 0, 0, 0, 0, 0, 0, 0, 0, 16, 17, 18, 19, 0, 0, 0));
  const north = i8x16.swizzle(padded, i8x16(9, 9, 9, 0, 1, 2, 3, 4, 5, 9, 9, 9, 9, 9, 9, 9));
  const east = i8x16.swizzle(padded, i8x16(1, 2, 10, 4, 5, 10, 7, 8, 10, 10, 10, 10, 10, 10, 10, 10));
  const south = i8x16.swizzle(padded, i8x16(3, 4, 5, 6, 7, 8, 11, 11, 11, 11, 11, 11, 11, 11, 11, 11));
  const west = i8x16.swizzle(padded, i8x16(12, 0, 1, 12, 3, 4, 12, 6, 7, 12, 12, 12, 12, 12, 12, 12));
  const ne = i8x16.eq(north, east);
  const ns = i8x16.eq(north, south);
  const nw = i8x16.eq(north, west);
  const es = i8x16.eq(east, south);
  const ew = i8x16.eq(east, west);
  const sw = i8x16.eq(south, west);
  let winner = v128.bitselect(south, all(NO_COLOR), sw);
  winner = v128.bitselect(east, winner, v128.or(es, ew));
  winner = v128.bitselect(north, winner, v128.or(v128.or(ne, ns), nw));
  const twoPairs = v128.or(v128.or(v128.and(ne, sw), v128.and(ns, ew)), v128.and(nw, es));
  return v128.or(winner, v128.andnot(twoPairs, v128.and(ne, ns)));
}

/** For each place, the colour that its tile acts as: its own, or for blue the centre's. */
export function actingColors(tiles: v128): v128 {
  return paint(tiles, lanesOf(tiles, BLUE), i8x16.extract_lane_u(tiles, 4));
}

/** The places of green, black, pink, violet and yellow, whose presses only move tiles. */
export function movingPlaces(colors: v128): i32 {
  return i8x16.bitmask(i8x16.swizzle(i8x16(0, 0, -1, -1, 0, -1, -1, -1, 0, 0, 0, 0, 0, 0, 0, 0), colors));
}

/** Red's press, made by a tile of this colour. */
export function redden(tiles: v128, own: i32): v128 {
  return paint(paint(tiles, lanesOf(tiles, BLACK), own), lanesOf(tiles, WHITE), BLACK);
}
