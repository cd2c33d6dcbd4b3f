import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";

/** Each module keeps its own address, by which some find their files. */
const keepAddresses = {
  name: "keep-addresses",
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.ts$/ }, async ({ path }) => ({
      contents: (await readFile(path, "utf8")).replaceAll("import.meta.url", JSON.stringify(pathToFileURL(path).href)),
      loader: "ts",
    })),
};

/**
 * Bundles each test file with the source that it imports. Vitest reaches every imported name through a getter, and
 * transforms hundreds of modules for each file, which makes the searches several times slower than they are when shipped.
 */
export const bundleTests = {
  name: "bundle-tests",
  enforce: "pre",
  async load(id) {
    if (!id.endsWith(".test.ts")) return undefined;
    const { outputFiles } = await build({
      entryPoints: [id],
      outfile: id.replace(/ts$/, "js"),
      bundle: true,
      // The package declares no side effects, but importing a file of tests has one.
      ignoreAnnotations: true,
      packages: "external",
      external: ["../dist/*"],
      loader: { ".jsonl": "text" },
      platform: "node",
      format: "esm",
      sourcemap: "external",
      write: false,
      plugins: [keepAddresses],
    });
    const [map, code] = outputFiles.map(({ text }) => text);
    return { code, map };
  },
};
