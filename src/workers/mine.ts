export { runLeafJob as default } from "../census/mine/leaf-job.ts";
