// Which of 128 sampled rows can reach each box. Boxes that the same rows reach should share a batch.
import { componentCount } from "./graph";
import { componentOfRow, feeders, firstFeeder, firstRow, firstSolved, rows, solvedRows } from "./layout";
import { allocate, word } from "./memory";
import { stateCount } from "./ranking";

const SAMPLES: u32 = 128;

/**
 * Returns the address of a vector for each of the 10,000 boxes, with a bit for each sample. The samples of all rounds
 * are evenly spread. It runs before relaxation, and borrows the rows to hold a vector for each component.
 */
export function sampleReach(round: u32, rounds: u32): usize {
  const reaching = rows;
  const byBox = allocate(10000 * 16);
  memory.fill(reaching, 0, componentCount * 16);
  for (let sample: u32 = 0; sample < SAMPLES; sample++) {
    const row = u32((u64(stateCount) * (2 * (sample * rounds + round) + 1)) / (2 * SAMPLES * rounds));
    const byte = reaching + 16 * componentOfRow(row) + (sample >> 3);
    store<u8>(byte, u32(load<u8>(byte)) | (u32(1) << (sample & 7)));
  }
  for (let component = componentCount; component-- > 0; ) {
    let bits = v128.load(reaching + 16 * component);
    for (let k = word(firstFeeder, component); k < word(firstFeeder, component + 1); k++) {
      bits = v128.or(bits, v128.load(reaching + 16 * word(feeders, k)));
    }
    v128.store(reaching + 16 * component, bits);
  }
  for (let box: u32 = 0; box < 10000; box++) {
    let bits = i8x16.splat(0);
    for (let k = word(firstSolved, box), doneUpTo: u32 = 0; k < word(firstSolved, box + 1); k++) {
      if (word(solvedRows, k) < doneUpTo) continue;
      const component = componentOfRow(word(solvedRows, k));
      bits = v128.or(bits, v128.load(reaching + 16 * component));
      doneUpTo = word(firstRow, component + 1);
    }
    v128.store(byBox + 16 * box, bits);
  }
  return byBox;
}
