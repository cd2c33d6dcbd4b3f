import { type Counters, WORDS } from "./counters.ts";
import { KERNEL_BASE64 } from "./kernel-bytes.ts";
import type { PackedStep } from "./packed-scan.ts";

/** In bytes, as the kernel lays them out. */
export const STATE = 16;
export const ENTRY = 24;
const STEP_WORDS = 20;
/** The candidates that the kernel takes at a time. */
const ROUND = 4;
const PAGE = 65_536;
const SPARE_PAGES = 32;

/** The exports of kernel/index.ts. Addresses stay below 2 GiB, past which they would come back negative. */
interface Kernel {
  readonly memory: WebAssembly.Memory;
  readonly stoppedAt: WebAssembly.Global;
  expand(step: number, from: number, end: number, to: number, limit: number): number;
  expandEntries(step: number, from: number, end: number, to: number, limit: number): number;
  merge(from: number, end: number, table: number, slots: number): number;
  compact(table: number, slots: number, to: number): number;
  thin(from: number, end: number, first: number, stride: number): number;
}

let compiled: WebAssembly.Module | undefined;

/** An instance of the kernel, whose memory is handed out from the bottom up and never taken back. */
export class Machine {
  readonly kernel: Kernel;
  /** The first free address. */
  top = 0;
  /** The most successors that one state has in any scan that is loaded. */
  longestList = ROUND;

  constructor() {
    compiled ??= new WebAssembly.Module(Uint8Array.from(atob(KERNEL_BASE64), (letter) => letter.charCodeAt(0)));
    this.kernel = new WebAssembly.Instance(compiled).exports as WebAssembly.Exports & Kernel;
  }

  get stoppedAt(): number {
    return this.kernel.stoppedAt.value;
  }

  /** Makes the memory reach an address. */
  reach(address: number): void {
    const { memory } = this.kernel;
    if (address > memory.buffer.byteLength)
      memory.grow(Math.ceil((address - memory.buffer.byteLength) / PAGE) + SPARE_PAGES);
  }

  allocate(bytes: number): number {
    const address = this.top;
    this.top += Math.ceil(bytes / STATE) * STATE;
    this.reach(this.top);
    return address;
  }

  viewWords(address: number, length: number): Int32Array {
    return new Int32Array(this.kernel.memory.buffer, address, length);
  }

  /** Writes a step's record and tables, and returns the record's address. */
  loadStep({ contacts, additions, candidates }: PackedStep, counters: Counters, colorBits: number): number {
    const keys = 2 ** (contacts.length * colorBits);
    const lengths = Array.from(candidates.values(), ({ length }) => ROUND * Math.ceil(length / ROUND));
    const listWords = WORDS * lengths.reduce((sum, length) => sum + length, ROUND);
    this.longestList = Math.max(this.longestList, ...lengths);
    const [record, listsAt, tableAt] = [STEP_WORDS, listWords, 2 * keys].map((words) => this.allocate(4 * words));
    const [lists, table] = [this.viewWords(listsAt, listWords), this.viewWords(tableAt, 2 * keys)];
    const fields = [0, 1, 2, 3].flatMap((k) => [4 * (contacts[k]?.word ?? 0), contacts[k]?.shift ?? 0]);
    this.viewWords(record, STEP_WORDS).set([
      ...counters.guards,
      ...counters.singles,
      ...fields,
      contacts.length,
      colorBits,
      tableAt,
    ]);
    // Lists are padded with poison, and a key without candidates gets one round of it.
    table.fill(listsAt);
    for (let word = 0; word < listWords; word++) lists[word] = counters.poison[word % WORDS];
    let at = ROUND * WORDS;
    candidates.forEach((faces, key) => {
      table[2 * key] = listsAt + 4 * at;
      for (let k = 0; k < faces.length; k++, at += WORDS) {
        for (let word = 0; word < WORDS; word++) lists[at + word] = additions[WORDS * faces[k] + word];
        // Closing an edge takes its colour out of the state.
        for (let contact = 0; contact < contacts.length; contact++)
          lists[at + contacts[contact].word] -=
            ((key >> (contact * colorBits)) & ((1 << colorBits) - 1)) << contacts[contact].shift;
      }
      at += WORDS * (-faces.length & (ROUND - 1));
      table[2 * key + 1] = listsAt + 4 * at;
    });
    return record;
  }
}
