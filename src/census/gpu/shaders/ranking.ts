import { PLACES } from "../../../families/morajai/rules.ts";
import type { Kernel } from "../../cpu/load-kernel.ts";

/**
 * The ranking of cpu/kernel/ranking.ts, for a shader that has `tables`, `blocks` and the argument `blockCount`.
 * `tables` is a copy of the kernel's memory, so addresses are in bytes.
 */
export function writeRanking({ LOW_INFO, HIGH_INFO, BLOCK_STARTS }: Kernel): string {
  return /* wgsl */ `
alias Tiles = array<u32, 9>;

fn pack(tiles: Tiles) -> u32 {
  return ${PLACES.map((place) => `tiles[${place}] * ${10 ** place}`).join(" + ")};
}

struct Block { firstRow: u32, highClass: u32, lowClass: u32 }

// The index in \`tables\` of the first row of a state's block, and the state's offset from that row.
fn locate(state: u32) -> vec2u {
  let low = tables[${LOW_INFO.value / 4} + state % 10000];
  let high = tables[${HIGH_INFO.value / 4} + state / 10000];
  let address = ${BLOCK_STARTS.value} + (high >> 8) + (low & 0xffff);
  return vec2u(address / 4, (high & 255) * (low >> 24) + ((low >> 16) & 255));
}

fn readTiles(block: Block, offset: u32) -> Tiles {
  let lowSize = tables[block.lowClass / 4];
  let low = tables[block.lowClass / 4 + 2 + 2 * (offset % lowSize)];
  let at = block.highClass / 4 + 2 + 2 * (offset / lowSize);
  let high = tables[at];
  return Tiles(${["low", "high"].flatMap((half) => [0, 8, 16, 24].map((bit) => `(${half} >> ${bit}) & 255`)).join(", ")}, tables[at + 1]);
}

fn unrank(row: u32) -> Tiles {
  var first = 0u;
  for (var end = args.blockCount; end - first > 1;) {
    let middle = (first + end) / 2;
    if (blocks[middle].firstRow <= row) { first = middle; } else { end = middle; }
  }
  return readTiles(blocks[first], row - blocks[first].firstRow);
}`;
}
