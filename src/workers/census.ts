export { runJob as default } from "../census/cpu/job.ts";
