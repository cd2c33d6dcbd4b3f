export { makeDaily as default } from "../catalog/calendar/daily-job.ts";
