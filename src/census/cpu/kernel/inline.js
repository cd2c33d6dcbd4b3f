import { Transform } from "assemblyscript/transform";

const LARGEST_INLINED = 3000;

/**
 * Inlines the kernel's small functions, which also gives a loop its own copy for each constant argument.
 * AssemblyScript's `@inline` on a function would do the same, but is not valid TypeScript.
 */
export default class Inline extends Transform {
  afterCompile(module) {
    this.binaryen.setAlwaysInlineMaxSize(LARGEST_INLINED);
    module.runPasses(["inlining-optimizing"]);
  }
}
