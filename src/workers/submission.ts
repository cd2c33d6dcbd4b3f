export { readSubmission as default } from "../catalog/submission-job.ts";
