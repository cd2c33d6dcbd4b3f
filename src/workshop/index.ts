export { type BatchOptions, generateBatch } from "./generate.ts";
