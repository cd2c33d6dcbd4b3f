export { makeDaily as default } from "../catalog/daily-job.ts";
