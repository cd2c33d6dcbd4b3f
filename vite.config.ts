import { defineConfig } from "vite";
import { playableCopies, withoutSearches } from "./vite.lean-families.ts";

/** GitHub Pages leaves out a file whose name starts with an underscore, as those of Vite's own modules do. */
const chunkFileNames = ({ name }: { name: string }): string => `assets/${name.replace(/^[_.]+/, "")}-[hash].js`;

export default defineConfig({
  root: "src/web",
  base: "./",
  logLevel: "error",
  // The app serves the solver as a file of its own, which its pages and its worker share.
  resolve: { alias: { "#cadical": "cadical-wasm" } },
  plugins: [withoutSearches, playableCopies],
  worker: { format: "es", rolldownOptions: { output: { chunkFileNames } } },
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      // The service worker runs as a classic script, so it must share no module with the page.
      input: {
        index: "src/web/index.html",
        offline: "src/web/offline/worker.ts",
        "day-page": "src/web/style/day-page.css",
      },
      output: {
        chunkFileNames,
        entryFileNames: ({ name }) => (name === "offline" ? "offline.js" : "assets/[name]-[hash].js"),
      },
    },
  },
});
