export { type BatchOptions, generateBatch } from "./parallel.ts";
export { loadPlugins } from "../jobs/plugins.ts";
