import { COLORS } from "../../families/morajai/colors.ts";
import { listCycle, PLACES, SIDES } from "../../families/morajai/rules.ts";

type Address = { readonly value: number };

/** What the AssemblyScript in kernel/ exports. Addresses over 2 GiB arrive negative, so read them with `>>> 0`. */
export interface Kernel {
  readonly memory: WebAssembly.Memory;
  readonly LANES: Address;
  readonly BATCHES_A_ROUND: Address;
  readonly LOW_INFO: Address;
  readonly HIGH_INFO: Address;
  readonly BLOCK_STARTS: Address;
  readonly blocks: Address;
  readonly blocksEnd: Address;
  readonly SHUFFLES: Address;
  readonly UNSHUFFLES: Address;
  readonly SIDE_MASKS: Address;
  readonly TALLIES: Address;
  readonly TALLY_BYTES: Address;
  readonly PICKS: Address;
  readonly PICK_BYTES: Address;
  readonly listStart: Address;
  readonly listEnd: Address;
  classify(): void;
  startPart(): void;
  addMix(state: number): void;
  stateOfRank(rank: number): number;
  prepareBackward(palette: number): void;
  startBox(): void;
  addSolved(state: number): void;
  startPicks(lane: number, salt: number): void;
  expand(depth: number, listBelow: number, sampleFrom: number, listsAll: boolean): number;
  buildGraph(): void;
  startComponents(): void;
  findComponents(firstRank: number, endRank: number): void;
  finishComponents(): void;
  layOut(): void;
  sampleReach(): number;
  prepareRelaxation(): void;
  solvedCount(box: number): number;
  startRound(): void;
  announceBox(box: number, batch: number): void;
  spreadReach(): void;
  addBox(box: number, lane: number): void;
  relaxBatch(batch: number, listBelow: number, sampleFrom: number): void;
}

const VECTOR = 16;

function writeRules(kernel: Kernel): void {
  const bytes = new Uint8Array(kernel.memory.buffer);
  for (const place of PLACES) {
    for (const side of SIDES[place]) bytes[kernel.SIDE_MASKS.value + place * VECTOR + side] = 255;
  }
  COLORS.forEach((_, color) => {
    const entry = (table: Address, place: number): Uint8Array =>
      bytes.subarray(table.value + (color * 16 + place) * VECTOR).subarray(0, VECTOR);
    const identity = Array.from({ length: VECTOR }, (_, lane) => lane);
    for (const place of PLACES)
      for (const table of [kernel.SHUFFLES, kernel.UNSHUFFLES]) entry(table, place).set(identity);
    for (const place of PLACES) {
      const cycle = listCycle(color, place);
      const after = (from: number): number => cycle[(cycle.indexOf(from) + 1) % cycle.length];
      const landing = cycle.includes(place) ? after(place) : place;
      for (const from of cycle) {
        entry(kernel.SHUFFLES, place)[after(from)] = from;
        entry(kernel.UNSHUFFLES, landing)[from] = after(from);
      }
    }
  });
}

/** An instance of the compiled kernel, with its tables filled. It uses no Node API, so a browser's worker can call it. */
export function startKernel(module: WebAssembly.Module): Kernel {
  const kernel = new WebAssembly.Instance(module).exports as WebAssembly.Exports & Kernel;
  kernel.classify();
  writeRules(kernel);
  return kernel;
}

/** Starts the kernel afresh on some mixes, each given by one of its states, and gives all their states a rank. */
export function numberStates(kernel: Kernel, mixes: readonly number[]): Kernel {
  kernel.startPart();
  for (const state of mixes) kernel.addMix(state);
  return kernel;
}
