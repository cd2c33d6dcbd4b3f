export { marupekeVerifier } from "./marupeke.ts";
export { morajaiVerifier } from "./morajai.ts";
export { wangVerifier } from "./wang.ts";
