export { examine as default } from "../catalog/examine.ts";
