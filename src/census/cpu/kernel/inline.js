import { Transform } from "assemblyscript/transform";

const MAX_INLINED_SIZE = 3000;

/**
 * Inlines the kernel's small functions, which also gives a loop its own copy for each constant argument.
 * AssemblyScript's `@inline` on a function would do the same, but is not valid TypeScript.
 */
export default class Inline extends Transform {
  afterCompile(module) {
    this.binaryen.setAlwaysInlineMaxSize(MAX_INLINED_SIZE);
    module.runPasses(["inlining-optimizing"]);
  }
}
