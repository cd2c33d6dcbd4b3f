import type { Budget } from "../../../core/search/budget.ts";
import { type Counters, WORDS } from "./counters.ts";
import { KERNEL_BASE64 } from "./kernel-bytes.ts";

/** In bytes, as the kernel lays them out. */
export const STATE = 16;
export const ENTRY = 24;
/** The candidates that the kernel takes at a time. */
export const ROUND = 4;
const PAGE = 65_536;
const SPARE_PAGES = 32;

/** The exports of kernel/index.ts. Addresses stay below 2 GiB, past which they would come back negative. */
interface Kernel {
  readonly memory: WebAssembly.Memory;
  readonly stoppedAt: WebAssembly.Global;
  expand(step: number, from: number, end: number, to: number, limit: number): number;
  expandEntries(step: number, from: number, end: number, to: number, limit: number): number;
  merge(from: number, end: number, table: number, slots: number): number;
  mark(from: number, end: number, filter: number, bits: number): void;
  sift(from: number, end: number, to: number, limit: number, filter: number, bits: number, sum: number): number;
  weigh(from: number, end: number, table: number, slots: number): number;
  compact(table: number, slots: number): number;
  thin(from: number, end: number, first: number, stride: number): number;
}

let compiled: WebAssembly.Module | undefined;

/** An instance of the kernel for one count. Its memory is handed out from the bottom up and never taken back. */
export class Machine {
  readonly kernel: Kernel;
  readonly counters: Counters;
  readonly budget: Budget;
  /** The first free address. */
  top = 0;
  /** The most successors that one state has in any scan that is loaded. */
  longestList = ROUND;

  constructor(counters: Counters, budget: Budget) {
    [this.counters, this.budget] = [counters, budget];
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

  /** Makes room for a table or filter, with what the kernel reads past its end, and empties it. */
  clear(address: number, bytes: number): void {
    this.reach(address + bytes + 2 * ENTRY);
    this.viewWords(address, bytes / 4).fill(0);
  }

  viewWords(address: number, length: number): Int32Array {
    return new Int32Array(this.kernel.memory.buffer, address, length);
  }

  /** Writes the state in which nothing is laid yet. */
  writeStart(address: number): void {
    this.viewWords(address, WORDS).set(this.counters.start);
  }
}
