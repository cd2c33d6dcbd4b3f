import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import asc from "assemblyscript/asc";

// Compiles the kernel that counts Wang tilings into a module of Base64 text, which needs no file or request to load.

const FOLDER = new URL("../src/families/wang/count/", import.meta.url);
const FLAGS =
  "--enable simd --runtime stub -O3 --noAssert --use abort= --disableWarning 201 --outFile kernel.wasm".split(" ");

export async function compileCountKernel(): Promise<string> {
  let bytes = Buffer.alloc(0);
  const { error, stderr } = await asc.main(["kernel/index.ts", "--baseDir", fileURLToPath(FOLDER), ...FLAGS], {
    writeFile(_, contents) {
      bytes = Buffer.from(contents);
    },
  });
  if (error) throw new Error(`${stderr}`);
  return bytes.toString("base64");
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const heading = "// Made from kernel/index.ts by `npm run count-kernel`.";
  writeFileSync(
    new URL("kernel-bytes.ts", FOLDER),
    `${heading}\nexport const KERNEL_BASE64: string =\n  "${await compileCountKernel()}";\n`,
  );
}
