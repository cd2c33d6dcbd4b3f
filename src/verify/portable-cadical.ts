import { type CadicalModule, createModule } from "cadical-wasm";
import wasm from "cadical-wasm/cadical.wasm?gzip";

// What a bundler gets for `#cadical`. Bundlers differ in how they copy a .wasm file, and some do not, so this module
// carries the solver inside it. Node imports cadical-wasm itself. See `imports` in package.json, and tsdown.config.ts.

export { Cadical } from "cadical-wasm";

async function instantiate(): Promise<CadicalModule> {
  const gzipped = Uint8Array.from(atob(wasm), (letter) => letter.charCodeAt(0));
  const stream = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  const compiled = await WebAssembly.compile(await new Response(stream).arrayBuffer());
  return new Promise((resolve, reject) => {
    // Emscripten's hook has a callback for success only.
    const instantiateWasm = (imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void): void => {
      WebAssembly.instantiate(compiled, imports).then(receive, reject);
    };
    createModule({ instantiateWasm }).then(resolve, reject);
  });
}

let shared: Promise<CadicalModule> | undefined;

export function loadCadical(): Promise<CadicalModule> {
  shared ??= instantiate();
  return shared;
}
