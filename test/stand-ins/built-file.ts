import { resolve } from "node:path";

// The tests of src/ never look in dist/. They get the kernel of test/compile-kernel.ts, and a web app of one empty page.

const [ownFolder, cache, data] = ["test/stand-ins", ".cache", "data"].map((folder) => resolve(folder));

export const builtFile = (name) => resolve(name === "census.wasm" ? cache : ownFolder, name);

export const dataFile = (name) => resolve(data, name);
