import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { optionError } from "../core/errors.ts";

export type Seed = string | number;

/** The form of the seed that a generated puzzle carries. */
const PUZZLE_SEED = /^p-[\da-f]{32}$/;

/** A seed as it was typed, or else a fresh one of 128 random bits. */
export function readSeed(typed: Seed | undefined): Seed {
  if (typed === undefined) return bytesToHex(crypto.getRandomValues(new Uint8Array(16)));
  const text = String(typed).trim();
  if (text === "" || text.length > 200)
    throw optionError("seed", "must be a number or a text of up to 200 characters.");
  return /^(0|[1-9]\d{0,14})$/.test(text) ? Number(text) : text;
}

/**
 * The seed of a batch's candidate k. It is 128 bits of SHA-256, so it tells nothing of the batch's seed or of the other
 * candidates. Given as a batch's seed it is its own candidate 0, and so makes its puzzle again.
 */
export function deriveSeed(seed: Seed, k: number): string {
  if (k === 0 && PUZZLE_SEED.test(`${seed}`)) return `${seed}`;
  return `p-${bytesToHex(sha256(utf8ToBytes(`${k}/${seed}`)).subarray(0, 16))}`;
}
