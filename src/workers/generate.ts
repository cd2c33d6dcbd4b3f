export { tryCandidates as default } from "../batch/candidate-job.ts";
