import { execSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";

const [SOURCE, KERNEL] = ["src/census/cpu/kernel", ".cache/census.wasm"];

const findChangeTime = (file) => statSync(file, { throwIfNoEntry: false })?.ctimeMs ?? 0;

/** The census's kernel is AssemblyScript, which esbuild cannot bundle. It is compiled again only when it has changed. */
export default function compileKernel() {
  const inputs = ["package.json", ...readdirSync(SOURCE).map((name) => join(SOURCE, name))];
  if (inputs.some((file) => findChangeTime(file) >= findChangeTime(KERNEL)))
    execSync(`npm run --silent build:kernel -- --outFile ${KERNEL}`, { stdio: "inherit" });
}
