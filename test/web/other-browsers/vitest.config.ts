import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { include: ["test/web/other-browsers/main-paths.ts"], testTimeout: 120_000, hookTimeout: 120_000 },
});
