import { fileURLToPath } from "node:url";
import { build, defineConfig, type Plugin, type UserConfig } from "vite";
import { keepFamilies, keepOfFamilies, withoutSearches } from "./vite.lean-families.ts";

// Builds dist/element.js: <puzzle-board> with its styles and its worker, in one file that imports and exports nothing.
// So the same file serves as a module, as a classic script, and as the input of any bundler. Beside it comes a
// smaller one for each family, such as dist/element-wang.js.

const FAMILIES = ["marupeke", "wang", "morajai"];
const PIXELS_A_REM = 16;

/** A board verifies nothing, and one file cannot load the registry's verifiers on demand. */
function omitVerifiers(): Plugin {
  return { name: "omit-verifiers", enforce: "pre", load: (id) => (/\/src\/verify\//.test(id) ? "export {}" : null) };
}

/** Moves the CSS into the script, and writes that in ASCII, since a classic script is read in its page's encoding. */
function inlineStyles(name: string): Plugin {
  return {
    name: "inline-styles",
    enforce: "post",
    generateBundle(_, bundle) {
      const [script, sheet] = [bundle[`${name}.js`], bundle["element.css"]];
      if (script.type !== "chunk" || sheet.type !== "asset") throw new Error("expected one script and one sheet");
      const code = script.code
        .replace("BUNDLED_STYLES", () => JSON.stringify(String(sheet.source)))
        .replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
      script.code = `/*! Puzzlewright, with Preact (c) Jason Miller. MIT licence. */\n${code}`;
      delete bundle["element.css"];
    },
  };
}

function configure(name: string, families: readonly string[]): UserConfig {
  return {
    logLevel: "error",
    publicDir: false,
    plugins: [
      omitVerifiers(),
      withoutSearches,
      keepFamilies(families),
      keepOfFamilies(["name", "title", "notation", "play"]),
      inlineStyles(name),
    ],
    worker: {
      plugins: () => [omitVerifiers(), keepFamilies(families), keepOfFamilies(["name", "play", "stepsInLittleMemory"])],
    },
    resolve: {
      alias: [
        {
          find: /^.*\/open-worker\.ts$/,
          replacement: fileURLToPath(new URL("src/web/element/open-worker.ts", import.meta.url)),
        },
      ],
    },
    css: {
      postcss: {
        plugins: [
          {
            // Makes the app's sheets independent of the host page's root element, font size and window.
            postcssPlugin: "fit-shadow-root",
            Once(sheet) {
              const inPixels = (text: string): string =>
                text.replace(/(\d*\.?\d+)rem\b/g, (_, rems) => `${rems * PIXELS_A_REM}px`);
              sheet.walkAtRules((rule) => {
                if (rule.name === "media" && /width|height|orientation/.test(rule.params)) rule.remove();
                else rule.params = inPixels(rule.params);
              });
              sheet.walkRules((rule) => {
                rule.selector = rule.selector.replaceAll(":root", ".frame");
              });
              sheet.walkDecls((declaration) => {
                declaration.value = inPixels(declaration.value);
              });
            },
          },
        ],
      },
    },
    build: {
      emptyOutDir: false,
      lib: {
        entry: "src/web/element/main.ts",
        name: "puzzleBoard",
        formats: ["iife"],
        fileName: () => `${name}.js`,
        cssFileName: "element",
      },
    },
  };
}

export default defineConfig({
  ...configure("element", FAMILIES),
  builder: {
    async buildApp(builder) {
      await builder.build(builder.environments.client);
      for (const family of FAMILIES) await build({ ...configure(`element-${family}`, [family]), configFile: false });
    },
  },
});
