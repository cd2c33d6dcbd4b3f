import { readFileSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { builtFile } from "../../jobs/built-file.ts";
import { type Kernel, startKernel } from "./load-kernel.ts";

let loaded: Kernel | undefined;

/** This thread's kernel, in Node. Its memory is kept from job to job, and grows to fit the largest. */
export function loadKernel(): Kernel {
  if (loaded) return loaded;
  // V8 cannot move a running function to its optimising compiler, and the kernel's calls last for seconds.
  setFlagsFromString("--no-liftoff");
  loaded = startKernel(new WebAssembly.Module(readFileSync(builtFile("census.wasm"))));
  return loaded;
}
