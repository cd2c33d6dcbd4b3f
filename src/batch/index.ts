export { loadPlugins } from "../jobs/plugins.ts";
export { type BatchOptions, generateBatch } from "./parallel.ts";
