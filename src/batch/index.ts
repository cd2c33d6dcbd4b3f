export { type BatchOptions, generateBatch } from "./parallel.ts";
