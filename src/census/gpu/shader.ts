/** Rows to a workgroup. A tile is that many consecutive rows. */
export const TILE = 128;
export const MAX_DEPTHS = 128;
/** A listed leaf is one word: its row in this many low bits, and its lane in the rest. */
export const ROW_BITS = 24;

/** Where things are in the `ledger` buffer, in words. */
export const LEDGER = {
  depth: 0,
  listed: 1,
  /** For each depth: how many leaves had been listed when it was done. */
  listEnds: 2,
  /** For each depth and lane: its states, then its leaves. */
  counts: 2 + MAX_DEPTHS,
} as const;

/**
 * Bit-parallel, bottom-up breadth-first search for 32 × `words` boxes at once, with a bit for each.
 * One depth is four passes: `expand` finds the next frontier and marks the states that its shortest paths run through,
 * `count` tallies the present frontier, `list` lists its leaves, and `advance` goes one deeper.
 * A row's bits of `seen` and `next` are written by its own thread alone.
 */
export function shaderFor(words: number): string {
  return /* wgsl */ `
const WORDS = ${words}u;
const LANES = 32u * WORDS;
const TILE = ${TILE}u;

// The edges are cut into chunks that fit a binding. A pass runs over the live tiles of one chunk.
struct Chunk { firstTile: u32, tiles: u32, firstEdge: u32, rows: u32, listBelow: u32 }

@group(0) @binding(0) var<uniform> chunk: Chunk;
@group(0) @binding(1) var<storage> liveTiles: array<u32>;
@group(0) @binding(2) var<storage> boxes: array<u32>;
@group(0) @binding(3) var<storage> laneOfBox: array<u32>;
@group(0) @binding(4) var<storage> edgeStarts: array<u32>;
@group(0) @binding(5) var<storage> edges: array<u32>;
@group(0) @binding(6) var<storage, read_write> seen: array<u32>;
@group(0) @binding(7) var<storage, read_write> frontier: array<u32>;
@group(0) @binding(8) var<storage, read_write> next: array<u32>;
@group(0) @binding(9) var<storage, read_write> passed: array<atomic<u32>>;
@group(0) @binding(10) var<storage, read_write> ledger: array<atomic<u32>>;
@group(0) @binding(11) var<storage, read_write> leaves: array<u32>;

struct Place {
  @builtin(workgroup_id) group: vec3u,
  @builtin(num_workgroups) groups: vec3u,
  @builtin(local_invocation_index) thread: u32,
}

// Past the last row if this thread has none.
fn rowAt(place: Place) -> u32 {
  let tile = place.group.y * place.groups.x + place.group.x;
  if (tile >= chunk.tiles) { return chunk.rows; }
  return liveTiles[chunk.firstTile + tile] * TILE + place.thread;
}

fn countsAt(lane: u32) -> u32 {
  return ${LEDGER.counts}u + 2u * (atomicLoad(&ledger[${LEDGER.depth}]) * LANES + lane);
}

@compute @workgroup_size(TILE) fn start(place: Place) {
  let row = rowAt(place);
  if (row >= chunk.rows) { return; }
  let lane = laneOfBox[(boxes[row >> 1u] >> (16u * (row & 1u))) & 0xffffu];
  for (var word = 0u; word < WORDS; word++) {
    let solved = select(0u, 1u << (lane & 31u), (lane >> 5u) == word);
    seen[row * WORDS + word] = solved;
    frontier[row * WORDS + word] = solved;
    // A solved state is no leaf.
    atomicStore(&passed[row * WORDS + word], solved);
  }
}

@compute @workgroup_size(TILE) fn expand(place: Place) {
  let row = rowAt(place);
  if (row >= chunk.rows) { return; }
  let first = edgeStarts[row] - chunk.firstEdge;
  let end = edgeStarts[row + 1u] - chunk.firstEdge;
  var unseen: array<u32, WORDS>;
  var gained: array<u32, WORDS>;
  for (var word = 0u; word < WORDS; word++) { unseen[word] = ~seen[row * WORDS + word]; }
  for (var edge = first; edge < end; edge++) {
    let to = edges[edge] * WORDS;
    for (var word = 0u; word < WORDS; word++) {
      let through = frontier[to + word] & unseen[word];
      gained[word] |= through;
      if (through != 0u) { atomicOr(&passed[to + word], through); }
    }
  }
  for (var word = 0u; word < WORDS; word++) {
    next[row * WORDS + word] = gained[word];
    if (gained[word] != 0u) { seen[row * WORDS + word] = ~unseen[word] | gained[word]; }
  }
}

// A lane's states in the low half of its word, and its leaves in the high half.
var<workgroup> tally: array<atomic<u32>, LANES>;

@compute @workgroup_size(TILE) fn count(place: Place) {
  let row = rowAt(place);
  for (var word = 0u; word < WORDS && row < chunk.rows; word++) {
    var bits = frontier[row * WORDS + word];
    if (bits == 0u) { continue; }
    let unpassed = ~atomicLoad(&passed[row * WORDS + word]);
    for (; bits != 0u; bits &= bits - 1u) {
      let bit = firstTrailingBit(bits);
      atomicAdd(&tally[32u * word + bit], 1u + (((unpassed >> bit) & 1u) << 16u));
    }
  }
  workgroupBarrier();
  if (place.thread >= LANES) { return; }
  let both = atomicLoad(&tally[place.thread]);
  if (both == 0u) { return; }
  atomicAdd(&ledger[countsAt(place.thread)], both & 0xffffu);
  atomicAdd(&ledger[countsAt(place.thread) + 1u], both >> 16u);
}

@compute @workgroup_size(TILE) fn list(place: Place) {
  let row = rowAt(place);
  for (var word = 0u; word < WORDS && row < chunk.rows; word++) {
    var bits = frontier[row * WORDS + word];
    if (bits == 0u) { continue; }
    for (bits &= ~atomicLoad(&passed[row * WORDS + word]); bits != 0u; bits &= bits - 1u) {
      let lane = 32u * word + firstTrailingBit(bits);
      if (atomicLoad(&ledger[countsAt(lane) + 1u]) >= chunk.listBelow) { continue; }
      let at = atomicAdd(&ledger[${LEDGER.listed}], 1u);
      if (at < arrayLength(&leaves)) { leaves[at] = (lane << ${ROW_BITS}u) | row; }
    }
  }
}

@compute @workgroup_size(1) fn advance() {
  let depth = atomicAdd(&ledger[${LEDGER.depth}], 1u);
  atomicStore(&ledger[${LEDGER.listEnds}u + depth], atomicLoad(&ledger[${LEDGER.listed}]));
}`;
}

/** The bindings that each pass uses. */
export const PASSES = {
  start: [0, 1, 2, 3, 6, 7, 9],
  expand: [0, 1, 4, 5, 6, 7, 8, 9],
  count: [0, 1, 7, 9, 10],
  list: [0, 1, 7, 9, 10, 11],
  advance: [10],
} as const;
export type Pass = keyof typeof PASSES;
