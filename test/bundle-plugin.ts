import { rm } from "node:fs/promises";
import { join, relative, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";

const CACHE = resolve(".cache");

/**
 * Bundles each test file with the source that it imports, for Node to load as it is. Vitest would reach every imported
 * name through a getter, and transform hundreds of modules for each file, which makes the searches several times slower
 * than they are when shipped. Each file has its own copy of the source, so files that share a process share no state.
 * `standIns` names the files of test/stand-ins that take the place of the modules of the same names.
 */
export function bundleTests(standIns) {
  const replaceModules = {
    name: "replace-modules",
    setup({ onResolve }) {
      for (const name of standIns)
        onResolve({ filter: new RegExp(`(^|/)${name}(\\.ts)?$`) }, () => ({
          path: resolve(`test/stand-ins/${name}.ts`),
        }));
    },
  };
  return {
    name: "bundle-tests",
    enforce: "pre",
    async load(id) {
      if (!id.endsWith(".test.ts")) return undefined;
      const outdir = join(CACHE, relative(".", id));
      await rm(outdir, { recursive: true, force: true });
      await build({
        entryPoints: { test: id },
        outdir,
        bundle: true,
        splitting: true,
        // The package declares no side effects, but importing a file of tests has one.
        ignoreAnnotations: true,
        packages: "external",
        external: ["#cadical", "puzzlewright"],
        define: { "import.meta.url": JSON.stringify(pathToFileURL(id).href) },
        loader: { ".jsonl": "text" },
        platform: "node",
        format: "esm",
        sourcemap: true,
        sourcesContent: false,
        plugins: [replaceModules],
      });
      return `import ${JSON.stringify(join(outdir, "test.js"))};`;
    },
  };
}
