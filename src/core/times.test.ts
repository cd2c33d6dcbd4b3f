import { expect, test } from "vitest";
import { readTime } from "./times.ts";

test.each([
  ["2030-07-01T14:00", "Europe/Berlin", "2030-07-01T12:00"],
  ["2030-07-01 14:00-04:00", "Europe/Berlin", "2030-07-01T18:00"],
  ["2030-01-01", "Asia/Kathmandu", "2029-12-31T18:15"],
  // Summer time skips the first of these, and repeats the second.
  ["2030-03-10T02:30", "America/Los_Angeles", "2030-03-10T10:30"],
  ["2030-11-03T01:30", "America/Los_Angeles", "2030-11-03T08:30"],
  ["2030-11-03T02:00", "America/Los_Angeles", "2030-11-03T10:00"],
])("%s in %s is %s UTC", (typed, timeZone, utc) => {
  expect(readTime("it", typed, new Date(), timeZone)).toEqual(new Date(`${utc}Z`));
});
