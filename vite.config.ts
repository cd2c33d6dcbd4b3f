import { defineConfig } from "vite";

export default defineConfig({
  root: "src/web",
  base: "./",
  logLevel: "error",
  // The app serves the solver as a file of its own, which its pages and its worker share.
  resolve: { alias: { "#cadical": "cadical-wasm" } },
  worker: { format: "es" },
  build: { outDir: "../../dist/web", emptyOutDir: true, assetsInlineLimit: 0, modulePreload: { polyfill: false } },
});
