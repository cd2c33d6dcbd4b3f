import InlineWorker from "./worker.ts?worker&inline";

/** A page may not start a worker from another origin or from a file, so this one's code is part of the script. */
export function openWorker(): Worker {
  return new InlineWorker();
}
