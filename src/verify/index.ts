export { marupekeVerifier } from "./marupeke.ts";
export { morajaiVerifier } from "./morajai.ts";
