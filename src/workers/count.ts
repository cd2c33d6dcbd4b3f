export { countShare as default } from "../batch/count-job.ts";
