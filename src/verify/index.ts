export { morajaiVerifier } from "./morajai.ts";
