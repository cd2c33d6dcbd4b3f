import { gpu } from "./gpu.ts";
import { runBenches } from "./table.ts";

// The benchmarks of the packed package: those that need neither the source nor a compiler.

await runBenches({ gpu }, ["gpu"]);
