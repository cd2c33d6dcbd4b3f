export { runLeafJob as default } from "../census/mine/grade-leaves.ts";
