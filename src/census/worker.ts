export { runJob as default } from "./job.ts";
