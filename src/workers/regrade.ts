export { regrade as default } from "../catalog/regrade-job.ts";
