/** The build of `<puzzle-board>` puts element/open-worker.ts in the place of this module. */
export function openWorker(): Worker {
  return new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
}
