export { marupekeVerifier } from "./marupeke/verifier.ts";
export { morajaiVerifier } from "./morajai/verifier.ts";
export { wangVerifier } from "./wang/verifier.ts";
