export { assay as default } from "../census/mine/grade-leaves.ts";
